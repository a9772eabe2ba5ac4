const length = ({ dx, dy }) => Math.abs(dx) + 2 * Math.abs(dy);

export function act({ x, y, coins }) {
  const ways = coins.x.map((coinX, i) => ({ dx: coinX - x, dy: coins.y[i] - y }));
  const [{ dx, dy }] = ways.sort((a, b) => length(a) - length(b));
  if (Math.abs(dx) > 1) return dx < 0 ? "left" : "right";
  return dy < -0.5 ? "up" : dy > 0.5 ? "down" : "none";
}
