import re

from twostars.spec import mistake

from .solution import ABBA, shared_pair, sides


@mistake(part=1)
def four_of_a_kind(addresses: list[str]) -> int:
    """You get this if aaaa counts as an ABBA. The inner letters must differ from the outer."""
    find = re.compile(r"(\w)(\w)\2\1").search
    return sum(
        bool(find(outside)) and not find(inside) for outside, inside in map(sides, addresses)
    )


@mistake(part=1)
def inside_not_searched(addresses: list[str]) -> int:
    """You get this if an ABBA outside is enough. One within brackets rules the address out."""
    return sum(bool(ABBA.search(sides(address)[0])) for address in addresses)


@mistake(part=2)
def no_overlaps(addresses: list[str]) -> int:
    """You get this if the search skips to the end of each ABA. The next may begin within it."""
    find = re.compile(r"(\w)(?!\1)(\w)\1").findall
    return sum(
        any(b + a + b in inside for a, b in find(outside))
        for outside, inside in map(sides, addresses)
    )


@mistake(part=2)
def pieces_run_together(addresses: list[str]) -> int:
    """You get this if the pieces are run together, so that a pattern can span two."""
    joined = ("{}[{}]".format(*sides(address)).replace(" ", "") for address in addresses)
    return sum(shared_pair(address) is not None for address in joined)
