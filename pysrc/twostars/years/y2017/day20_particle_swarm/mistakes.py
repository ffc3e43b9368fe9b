from twostars.spec import mistake

from .solution import Axis, Particle, collisions, part2


@mistake(part=1)
def first_of_the_slowest(swarm: list[Particle]) -> int:
    """You get this if you go by acceleration alone. Several particles share the least."""
    return min(range(len(swarm)), key=lambda n: sum(abs(axis.a) for axis in swarm[n]))


@mistake(part=1)
def ties_go_by_speed(swarm: list[Particle]) -> int:
    """You get this if a tie goes to the slower particle. A fast one may be braking."""
    return min(range(len(swarm)), key=lambda n: [sum(map(abs, xyz)) for xyz in zip(*swarm[n])])


@mistake(part=2)
def moves_before_accelerating(swarm: list[Particle]) -> int:
    """You get this if a particle moves before its velocity is raised."""
    return part2([tuple(Axis(a, v - a, p) for a, v, p in particle) for particle in swarm])


@mistake(part=2)
def one_survives(swarm: list[Particle]) -> int:
    """You get this if one particle of each collision is kept, as when duplicates are dropped."""
    sites = {
        (tick, *(axis.at(tick) for axis in swarm[number]))
        for tick, destroyed in collisions(swarm)
        for number in destroyed
    }
    return part2(swarm) + len(sites)
