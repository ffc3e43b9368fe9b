from tests.support import Trial
from twostars.lib.letters import spelled


def sheets(manual):
    width, height = (2 * max(n for axis, n in manual.folds if axis == a) + 1 for a in "xy")
    rows = [[(x, y) in manual.dots for x in range(width)] for y in range(height)]
    for axis, line in manual.folds:
        rows = rows if axis == "x" else zip(*rows)
        rows = [[a or b for a, b in zip(row[:line], row[::-1])] for row in rows]
        rows = rows if axis == "x" else list(zip(*rows))
        yield ["".join(".#"[dot] for dot in row) for row in rows]


TRIAL = Trial(
    lambda manual: "".join(next(sheets(manual))).count("#"),
    lambda manual: spelled(list(sheets(manual))[-1]),
    sizes=(2, 3, 4, 6),
)
