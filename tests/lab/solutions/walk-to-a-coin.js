export function act({ x, y, coins }) {
  const [dx, dy] = [coins.x[0] - x, coins.y[0] - y];
  if (Math.abs(dx) > 1) return dx < 0 ? "left" : "right";
  return dy < -0.5 ? "up" : dy > 0.5 ? "down" : "none";
}
