from math import sqrt

MOVES = [
    ["left", -1, 0],
    ["right", 1, 0],
    ["up", 0, -0.5],
    ["down", 0, 0.5],
    ["up-left", -0.7, -0.35],
    ["up-right", 0.7, -0.35],
    ["down-left", -0.7, 0.35],
    ["down-right", 0.7, 0.35],
    ["none", 0, 0],
]


def places(group):
    return list(zip(group["x"], group["y"]))


def distance(x, y, place):
    dx, dy = place[0] - x, 2 * (place[1] - y)
    return sqrt(dx * dx + dy * dy)


def act(observation):
    x, y = observation["x"], observation["y"]
    coin = min(places(observation["coins"]), key=lambda coin: distance(x, y, coin))
    dangers = (
        places(observation["traps"])
        + places(observation["patrols"])
        + places(observation["hunters"])
    )
    near = [danger for danger in dangers if distance(x, y, danger) < 7]

    def cost(move):
        total = distance(x + move[1], y + move[2], coin)
        for danger in near:
            total += 5 * max(0, 5 - distance(x + move[1], y + move[2], danger))
        return total

    move = min(MOVES, key=cost)[0]
    at_fence = any(abs(fence - x) < 4 for fence in observation["fences"]["x"])
    if at_fence or any(distance(x, y, danger) < 4 for danger in near):
        return "action" if move == "none" else move + "+action"
    return move
