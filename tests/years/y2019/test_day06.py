from tests.support import Trial


def centres(orbits, name):
    return {orbits[name], *centres(orbits, orbits[name])} if name in orbits else set()


TRIAL = Trial(
    part1=lambda orbits: sum(len(centres(orbits, name)) for name in orbits),
    part2=lambda orbits: len(centres(orbits, "YOU") ^ centres(orbits, "SAN")),
)
