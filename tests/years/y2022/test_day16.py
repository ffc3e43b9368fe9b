from itertools import product

from tests.support import Trial


def minute_by_minute(cave, minutes, workers):
    states = {(("AA",) * workers, frozenset()): 0}
    for _ in range(minutes):
        following = {}
        for (places, opened), released in states.items():
            total = released + sum(cave.flows[valve] for valve in opened)
            for moved in product(*([at, *cave.tunnels[at]] for at in places)):
                turned = {at for at, to in zip(places, moved) if at == to and cave.flows[at]}
                state = tuple(sorted(moved)), opened | turned
                following[state] = max(total, following.get(state, 0))
        states = following
    return max(states.values())


TRIAL = Trial(
    part1=lambda cave, minutes: minute_by_minute(cave, minutes, 1),
    part2=lambda cave, minutes: minute_by_minute(cave, minutes, 2),
    sizes=(2, 3, 5),
    params=lambda rng, part: {"minutes": rng.randint(0, 30 if part == 1 else 11)},
)
