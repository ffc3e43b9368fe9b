from tests.support import Trial

POINTS = {(0, 1): 6, (1, 2): 6, (2, 0): 6, (0, 0): 3, (1, 1): 3, (2, 2): 3}

TRIAL = Trial(
    part1=lambda guide: sum(mine + 1 + POINTS.get((theirs, mine), 0) for theirs, mine in guide),
    part2=lambda guide: sum(
        mine + 1 + 3 * wanted
        for theirs, wanted in guide
        for mine in range(3)
        if POINTS.get((theirs, mine), 0) == 3 * wanted
    ),
)
