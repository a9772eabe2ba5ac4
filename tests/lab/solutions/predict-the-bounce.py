def act(observation):
    target = observation["ballX"]
    if observation["ballVy"] > 0:
        ticks = (18 - observation["ballY"]) / observation["ballVy"]
        target = abs(target + ticks * observation["ballVx"])
        if target > 40:
            target = 80 - target
    gap = target - observation["paddleX"]
    return "left" if gap < -1 else "right" if gap > 1 else "none"
