from tests.support import Trial
from twostars.lib.letters import picture, spelled


def pixels(program, width, height):
    on = set()
    for kind, a, b in program:
        if kind == 0:
            on |= {(x, y) for x in range(a) for y in range(b)}
        elif kind == 1:
            on = {((x + b * (y == a)) % width, y) for x, y in on}
        else:
            on = {(x, (y + b * (x == a)) % height) for x, y in on}
    return on


TRIAL = Trial(
    lambda program, **size: len(pixels(program, **size)),
    lambda program, **size: spelled(picture(pixels(program, **size))),
    sizes=[1, 2, 5],
)
