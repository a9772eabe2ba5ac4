def act(observation):
    ball, paddle = observation["ballX"], observation["paddleX"]
    if ball < paddle:
        return "left"
    if ball > paddle:
        return "right"
    return "none"
