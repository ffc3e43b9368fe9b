from tests.support import Trial


def relaxed(cave, tiles=1):
    """Lower every cell's total from its neighbours', until none changes."""
    risks = {
        x + across * cave.width + (y + down * cave.height) * 1j: (int(n) + across + down - 1) % 9
        + 1
        for down in range(tiles)
        for across in range(tiles)
        for y, row in enumerate(cave.rows())
        for x, n in enumerate(row)
    }
    totals, before = {0: 0}, None
    while totals != before:
        before = dict(totals)
        for at in list(risks)[1:]:
            totals[at] = risks[at] + min(totals.get(at + 1j**turn, 10**9) for turn in range(4))
    return totals[list(risks)[-1]]


TRIAL = Trial(
    relaxed,
    relaxed,
    sizes=(3, 4, 7),
    params=lambda rng, part: {"tiles": rng.randint(1, 3)} if part == 2 else {},
)
