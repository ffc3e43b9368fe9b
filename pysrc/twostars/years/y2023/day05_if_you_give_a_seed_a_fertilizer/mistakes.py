from twostars.lib.intervals import Span
from twostars.spec import mistake

from .solution import Almanac, lowest, part1, seed_ranges


@mistake(part=1)
def columns_swapped(almanac: Almanac) -> int:
    """You get this if a line's first number is taken for the source. It is the destination."""
    places = almanac.seeds
    for _, rules in almanac.maps:
        places = [n - next((by for span, by in rules if n - by in span), 0) for n in places]
    return min(places)


@mistake(part=2)
def only_the_ends_followed(almanac: Almanac) -> int:
    """You get this if only the ends of each seed range are followed. A map can cut it between."""
    return part1(almanac._replace(seeds=[end for span in seed_ranges(almanac) for end in span]))


@mistake(part=2)
def one_seed_too_many(almanac: Almanac) -> int:
    """You get this if a range of seeds runs up to start + length. It stops one short of that."""
    return lowest([Span(low, high + 1) for low, high in seed_ranges(almanac)], almanac.maps)
