from twostars.spec import mistake

from .solution import Onsen, part2


@mistake(part=1)
def longest_towel_first(onsen: Onsen) -> int:
    """You get this if you always take the longest towel that fits, and never go back on it."""
    towels = sorted(onsen.towels, key=len, reverse=True)

    def is_made(rest: str) -> bool:
        while towel := next(filter(rest.startswith, towels), ""):
            rest = rest[len(towel) :]
        return not rest

    return sum(map(is_made, onsen.designs))


@mistake(part=2)
def last_towel_lost(onsen: Onsen) -> int:
    """You get this if the last towel of the list keeps its line break, and so never fits."""
    return part2(onsen._replace(towels=onsen.towels[:-1]))
