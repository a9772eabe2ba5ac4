export function act({ y, ships }) {
  if (ships.count === 0) return "none";
  const gap = ships.y[0] - y;
  return gap < -0.5 ? "up" : gap > 0.5 ? "down" : "action";
}
