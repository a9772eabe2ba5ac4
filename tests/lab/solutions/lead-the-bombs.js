export function act({ x, y, ships, bombs }) {
  if (ships.count + bombs.count === 0) return "none";
  const row = bombs.count > 0 ? bombs.y[0] + (bombs.x[0] - x) / 1.4 * bombs.vy[0] : ships.y[0];
  const gap = row - y;
  return gap < -0.5 ? "up" : gap > 0.5 ? "down" : "action";
}
