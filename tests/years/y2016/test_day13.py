from tests.support import Trial


def rings(number):
    seen, ring = set(), {(1, 1)}
    while ring:
        yield ring
        seen |= ring
        ring = {
            (x, y)
            for u, v in ring
            for x, y in {(u + 1, v), (u - 1, v), (u, v + 1), (u, v - 1)} - seen
            if min(x, y) >= 0
            and bin(x * x + 3 * x + 2 * x * y + y + y * y + number).count("1") % 2 == 0
        }


TRIAL = Trial(
    lambda n, target_x, target_y: next(
        i for i, r in enumerate(rings(n)) if (target_x, target_y) in r
    ),
    lambda n, steps: sum(len(ring) for _, ring in zip(range(steps + 1), rings(n))),
    sizes=[3, 4],
)
