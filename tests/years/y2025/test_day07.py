from tests.support import Trial


def timelines(manifold):
    """The splitters that each timeline meets."""
    rows = manifold.rows()
    waiting = [(rows[0].index("S"), 0, ())]
    while waiting:
        x, y, met = waiting.pop()
        if y == len(rows):
            yield met
        elif x in range(len(rows[y])) and rows[y][x] == "^":
            waiting += [(side, y, (*met, (x, y))) for side in (x - 1, x + 1)]
        else:
            waiting.append((x, y + 1, met))


TRIAL = Trial(
    part1=lambda manifold: len(set().union(*timelines(manifold))),
    part2=lambda manifold: len(list(timelines(manifold))),
    sizes=(1, 2, 4, 6, 9),
)
