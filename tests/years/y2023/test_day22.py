from tests.support import Trial


def settled(bricks):
    """Any brick with air under it sinks a level, until none can."""
    bricks = list(bricks)
    taken = set().union(*bricks)
    moving = True
    while moving:
        moving = False
        for number, cubes in enumerate(bricks):
            lower = {(column, z - 1) for column, z in cubes}
            if all(z for _, z in lower) and taken.isdisjoint(lower - cubes):
                taken = taken - cubes | lower
                bricks[number], moving = lower, True
    return bricks


def falls(snapshot):
    pile = settled(set(brick.cubes()) for brick in snapshot.bricks)
    piles = ([brick for brick in pile if brick is not gone] for gone in pile)
    return [sum(a != b for a, b in zip(rest, settled(rest))) for rest in piles]


TRIAL = Trial(lambda snapshot: falls(snapshot).count(0), lambda snapshot: sum(falls(snapshot)))
