from functools import partial

from tests.support import Trial


def code(lines, labels, x, inside):
    places = [(u, v) for v in range(-2, 3) for u in range(-2, 3) if inside(abs(u), abs(v))]
    y, result = 0, ""
    for line in lines:
        for move in line:
            u, v = x + (move == "R") - (move == "L"), y + (move == "D") - (move == "U")
            if (u, v) in places:
                x, y = u, v
        result += labels[places.index((x, y))]
    return result


TRIAL = Trial(
    partial(code, labels="123456789", x=0, inside=lambda u, v: max(u, v) < 2),
    partial(code, labels="123456789ABCD", x=-2, inside=lambda u, v: u + v < 3),
)
