let target = 0;

export function act({ x, y, phase, safe }) {
  if (phase === "flash") target = safe.indexOf(1);
  const [dx, dy] = [6 * (target % 10) + 3 - x, 2 * Math.floor(target / 10) + 1 - y];
  if (Math.abs(dx) > 1) return dx < 0 ? "left" : "right";
  return dy < -0.5 ? "up" : dy > 0.5 ? "down" : "none";
}
