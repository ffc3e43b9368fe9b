from twostars.lib.intervals import Span
from twostars.progress import counted
from twostars.spec import Approach

from .meta import SEEDS
from .solution import Map, seed_ranges, single_seeds


def location(number: int, maps: list[Map]) -> int:
    for _, rules in maps:
        for (low, high), shift in rules:
            if low <= number <= high:
                number += shift
                break
    return number


def one_by_one(spans: list[Span], maps: list[Map]) -> int:
    count = sum(span.size for span in spans)
    SEEDS.check(count)
    seeds = (seed for low, high in spans for seed in range(low, high + 1))
    return min(location(seed, maps) for seed in counted(seeds, count))


APPROACHES = (
    Approach(
        "every-seed",
        "Follow every seed",
        "O(seeds × lines)",
        "Takes each seed through the seven maps by itself. Part 2 has about two billion.",
        lambda almanac: one_by_one(single_seeds(almanac), almanac.maps),
        lambda almanac: one_by_one(seed_ranges(almanac), almanac.maps),
    ),
)
