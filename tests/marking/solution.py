"""A right answer to the Asteroids assignment, which the tests break one line at a time."""

x, y, g = int(input()), int(input()), int(input())
field = [["*" if row < x else " "] * y for row in range(x + g)]
ship = (y - 1) // 2
score = time = 0


def show(laser=None):
    for row, cells in enumerate(field):
        print("".join("|" if (row, i) == (laser, ship) else cell for i, cell in enumerate(cells)))
    print(" " * ship + "@" + " " * (y - ship - 1))
    print("-" * 72)


while True:
    if score == x * y:
        print("YOU WON!")
        break
    show()
    print("Choose your action!")
    action = input().lower()
    if action == "exit":
        break
    if action == "left":
        ship = max(ship - 1, 0)
    if action == "right":
        ship = min(ship + 1, y - 1)
    if action == "fire":
        for row in reversed(range(x + g)):
            if field[row][ship] == "*":
                field[row][ship] = " "
                score += 1
                break
            show(row)
    time += 1
    if time % 5 == 0:
        if "*" in field[-1]:
            print("GAME OVER")
            break
        field = [[" "] * y] + field[:-1]
show()
print("YOUR SCORE:", score)
