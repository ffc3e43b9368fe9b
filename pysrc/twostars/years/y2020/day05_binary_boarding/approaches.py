"""Five ways to find the seat that is missing."""

from functools import reduce
from itertools import pairwise
from operator import xor

from twostars.errors import Unsuited
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import Passes, only, seat_ids


def narrowed(span: range, letters: str) -> range:
    """What is left of the rows or columns when each letter has kept one half."""
    for letter in letters:
        middle = len(span) // 2
        span = span[:middle] if letter in "FL" else span[middle:]
    return span


def by_halving(passes: Passes) -> list[int]:
    return [
        narrowed(range(128), p[:7])[0] * 8 + narrowed(range(8), p[7:])[0] for p in tracked(passes)
    ]


def try_every_seat(passes: Passes) -> int:
    ids = list(dict.fromkeys(by_halving(passes)))
    return only([s for s in range(1024) if s not in ids and s - 1 in ids and s + 1 in ids])


def sort(passes: Passes) -> int:
    return only([low + 1 for low, high in pairwise(sorted(seat_ids(passes))) if high - low == 2])


def all_but_one(passes: Passes) -> tuple[list[int], int, int]:
    """The IDs, with the lowest and highest, provided that just one between those is missing."""
    ids = seat_ids(passes)
    low, high = min(ids), max(ids)
    if not len(ids) == len(set(ids)) == high - low:
        raise Unsuited("This approach needs each seat but one, from lowest to highest, just once.")
    return ids, low, high


def by_xor(passes: Passes) -> int:
    ids, low, high = all_but_one(passes)
    return reduce(xor, ids) ^ reduce(xor, range(low, high + 1))


def by_sum(passes: Passes) -> int:
    ids, low, high = all_but_one(passes)
    return (low + high) * (high - low + 1) // 2 - sum(ids)


APPROACHES = (
    Approach(
        "halving",
        "Halve and search",
        "O(n × seats)",
        "Halves the rows and columns letter by letter, then searches the list for every seat.",
        lambda passes: max(by_halving(passes)),
        try_every_seat,
    ),
    Approach(
        "sort",
        "Sort",
        "O(n log n)",
        "Sorts the IDs and looks for neighbours that are two apart.",
        part2=sort,
    ),
    Approach(
        "xor",
        "XOR",
        "O(n)",
        "XORs the IDs with their whole range: each cancels itself, but for the missing one.",
        part2=by_xor,
    ),
    Approach(
        "sum",
        "Sum",
        "O(n)",
        "Takes the sum of the IDs from what the whole range adds up to.",
        part2=by_sum,
    ),
)
