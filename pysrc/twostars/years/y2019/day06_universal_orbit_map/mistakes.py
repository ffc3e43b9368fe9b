from twostars.spec import mistake

from .solution import Orbits, chain, part1, part2


@mistake(part=1)
def direct_orbits_left_out(orbits: Orbits) -> int:
    """You get this if only indirect orbits are counted, or if each chain stops short of COM."""
    return part1(orbits) - len(orbits)


@mistake(part=2)
def from_you_to_san(orbits: Orbits) -> int:
    """You get this if you count from YOU to SAN, and not between the objects that they orbit."""
    return part2(orbits) + 2


@mistake(part=2)
def by_way_of_com(orbits: Orbits) -> int:
    """You get this if the route goes all the way in to COM. The two chains join sooner."""
    return len(chain(orbits, "YOU")) + len(chain(orbits, "SAN")) - 2
