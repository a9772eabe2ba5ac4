def act(observation):
    x, y, coins = observation["x"], observation["y"], observation["coins"]
    ways = [(coins["x"][i] - x, coins["y"][i] - y) for i in range(coins["count"])]
    dx, dy = min(ways, key=lambda way: abs(way[0]) + 2 * abs(way[1]))
    if abs(dx) > 1:
        return "left" if dx < 0 else "right"
    return "up" if dy < -0.5 else "down" if dy > 0.5 else "none"
