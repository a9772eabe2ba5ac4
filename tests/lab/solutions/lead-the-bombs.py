def act(observation):
    bombs, ships = observation["bombs"], observation["ships"]
    if bombs["count"] > 0:
        row = bombs["y"][0] + (bombs["x"][0] - observation["x"]) / 1.4 * bombs["vy"][0]
    elif ships["count"] > 0:
        row = ships["y"][0]
    else:
        return "none"
    gap = row - observation["y"]
    return "up" if gap < -0.5 else "down" if gap > 0.5 else "action"
