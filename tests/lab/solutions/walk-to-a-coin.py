def act(observation):
    dx = observation["coins"]["x"][0] - observation["x"]
    dy = observation["coins"]["y"][0] - observation["y"]
    if abs(dx) > 1:
        return "left" if dx < 0 else "right"
    return "up" if dy < -0.5 else "down" if dy > 0.5 else "none"
