from operator import ge, le

from twostars.errors import NoAnswer
from twostars.spec import mistake

from .solution import Aunts, Tests, fits


def _first(aunts: Aunts, tests: Tests) -> int:
    for number, things in aunts.items():
        if fits(things, tests):
            return number
    raise NoAnswer("No aunt fits the tape.")


@mistake(part=1)
def zero_taken_for_unknown(aunts: Aunts) -> int:
    """You get this if an amount of 0 is taken for one that is not remembered."""
    known = {sue: {thing: n for thing, n in things.items() if n} for sue, things in aunts.items()}
    return _first(known, {})


@mistake(part=2)
def ranges_include_the_reading(aunts: Aunts) -> int:
    """You get this if “greater than” and “fewer than” let the tape's own number pass."""
    return _first(aunts, {"cats": ge, "trees": ge, "pomeranians": le, "goldfish": le})
