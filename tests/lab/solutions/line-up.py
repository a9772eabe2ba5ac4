def act(observation):
    if observation["ships"]["count"] == 0:
        return "none"
    gap = observation["ships"]["y"][0] - observation["y"]
    return "up" if gap < -0.5 else "down" if gap > 0.5 else "action"
