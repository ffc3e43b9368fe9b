from tests.support import Trial


def poured(walls, floored):
    rock = {(x, y) for a, b, c, d in walls for x in range(a, c + 1) for y in range(b, d + 1)}
    filled, lowest = set(rock), max(y for _, y in rock)
    while (500, 0) not in filled:
        x, y = 500, 0
        while y <= lowest and (ways := [u for u in (x, x - 1, x + 1) if (u, y + 1) not in filled]):
            x, y = ways[0], y + 1
        if y > lowest and not floored:
            break
        filled.add((x, y))
    return len(filled - rock)


TRIAL = Trial(
    lambda walls: poured(walls, False), lambda walls: poured(walls, True), sizes=[1, 2, 4]
)
