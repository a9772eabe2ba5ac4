export function act({ ballX, paddleX }) {
  if (ballX < paddleX) return "left";
  if (ballX > paddleX) return "right";
  return "none";
}
