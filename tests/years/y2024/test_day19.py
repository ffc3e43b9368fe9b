from tests.support import Trial


def possible(onsen):
    def is_made(rest):
        return not rest or any(is_made(rest[len(t) :]) for t in onsen.towels if rest.startswith(t))

    return sum(map(is_made, onsen.designs))


TRIAL = Trial(part1=possible, sizes=[1, 3, 8])
