const MOVES = [
  ["left", -1, 0],
  ["right", 1, 0],
  ["up", 0, -0.5],
  ["down", 0, 0.5],
  ["up-left", -0.7, -0.35],
  ["up-right", 0.7, -0.35],
  ["down-left", -0.7, 0.35],
  ["down-right", 0.7, 0.35],
  ["none", 0, 0],
];

const places = (group) => group.x.map((x, i) => [x, group.y[i]]);
const least = (items, cost) => items.reduce((best, item) => cost(item) < cost(best) ? item : best);

function distance(x, y, place) {
  const [dx, dy] = [place[0] - x, 2 * (place[1] - y)];
  return Math.sqrt(dx * dx + dy * dy);
}

export function act({ x, y, coins, traps, patrols, hunters, fences }) {
  const coin = least(places(coins), (coin) => distance(x, y, coin));
  const dangers = [traps, patrols, hunters].flatMap(places);
  const [move] = least(MOVES, ([, across, down]) => {
    let total = distance(x + across, y + down, coin);
    for (const danger of dangers) {
      total += 5 * Math.max(0, 5 - distance(x + across, y + down, danger));
    }
    return total;
  });
  const atFence = fences.x.some((fence) => Math.abs(fence - x) < 4);
  if (atFence || dangers.some((danger) => distance(x, y, danger) < 4)) {
    return move === "none" ? "action" : `${move}+action`;
  }
  return move;
}
