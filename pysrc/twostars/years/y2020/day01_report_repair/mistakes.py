from itertools import product

from twostars.spec import mistake

from .solution import Entries


@mistake(part=1)
def paired_with_itself(entries: Entries, *, target: int) -> int:
    """You get this if an entry of half the target is paired with itself."""
    known = set(entries)
    return next((a * (target - a) for a in entries if target - a in known), 0)


@mistake(part=2)
def entry_taken_twice(entries: Entries, *, target: int) -> int:
    """You get this if one entry can be two of the three."""
    known = set(entries)
    groups = ((a, b, target - a - b) for a, b in product(entries, repeat=2))
    return next((a * b * c for a, b, c in groups if c in known), 0)
