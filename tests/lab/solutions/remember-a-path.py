path = []


def act(observation):
    global path
    if observation["phase"] == "flash":
        path = observation["numbers"]
    if observation["walked"] + 1 not in path:
        return "none"
    target = path.index(observation["walked"] + 1)
    dx = 6 * (target % 10) + 3 - observation["x"]
    dy = 2 * (target // 10) + 1 - observation["y"]
    if abs(dx) > 1:
        return "left" if dx < 0 else "right"
    return "up" if dy < -0.5 else "down" if dy > 0.5 else "none"
