target = 0


def act(observation):
    global target
    if observation["phase"] == "flash":
        target = observation["safe"].index(1)
    dx = 6 * (target % 10) + 3 - observation["x"]
    dy = 2 * (target // 10) + 1 - observation["y"]
    if abs(dx) > 1:
        return "left" if dx < 0 else "right"
    return "up" if dy < -0.5 else "down" if dy > 0.5 else "none"
