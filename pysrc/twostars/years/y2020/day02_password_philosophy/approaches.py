"""Checking each password is already the best way. The oracle does it from the letter's places."""

from twostars.spec import Approach

from .solution import Entry


def places(letter: str, password: str) -> list[int]:
    return [place for place, found in enumerate(password, 1) if found == letter]


def by_count(entries: list[Entry]) -> int:
    return sum(len(places(*rest)) in range(low, high + 1) for low, high, *rest in entries)


def by_position(entries: list[Entry]) -> int:
    hits = ([a in places(*rest), b in places(*rest)] for a, b, *rest in entries)
    return sum(pair.count(True) == 1 for pair in hits)


ORACLE = Approach(
    "places", "List the places", "O(n)", "Lists where the letter stands.", by_count, by_position
)
APPROACHES = ()
