from tests.support import Trial


def pointings(rotations, at):
    for clicks in rotations:
        passed = []
        for _ in range(abs(clicks)):
            at = (at + (1 if clicks > 0 else -1)) % 100
            passed.append(at)
        yield at, passed


TRIAL = Trial(
    part1=lambda rotations, start: sum(end == 0 for end, _ in pointings(rotations, start)),
    part2=lambda rotations, start: sum(way.count(0) for _, way in pointings(rotations, start)),
    params=lambda rng, part: {"start": rng.choice([0, 50, 50, 99])},
)
