# arcade play bounce --bot examples/first_bot.py


def act(observation: dict[str, float]) -> str:
    gap = observation["ballX"] - observation["paddleX"]
    if observation["held"]:
        return "action"
    if gap < -2:
        return "left"
    if gap > 2:
        return "right"
    return "none"
