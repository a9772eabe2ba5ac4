export function act({ ballX, ballY, ballVx, ballVy, paddleX }) {
  let target = ballX;
  if (ballVy > 0) target = Math.abs(ballX + (18 - ballY) / ballVy * ballVx);
  if (target > 40) target = 80 - target;
  const gap = target - paddleX;
  return gap < -1 ? "left" : gap > 1 ? "right" : "none";
}
