from twostars.errors import Unsuited
from twostars.spec import Approach

from .grammar import grammar_of, parsed
from .machine import Machine, searched


def every_order(machine: Machine) -> int:
    return len(searched(machine))


def chart_parse(machine: Machine) -> int:
    if grammar := grammar_of(machine):
        return len(parsed(grammar))
    raise Unsuited("Parsing needs each replacement to take exactly one element.")


APPROACHES = (
    Approach(
        "every-order",
        "Undo in every order",
        "Exponential",
        "Searches breadth-first from the molecule back to e, and drowns in the orders of steps.",
        part2=every_order,
    ),
    Approach(
        "chart",
        "Parse every stretch",
        "O(n³)",
        "Finds the fewest steps from each element to each stretch, for any grammar.",
        part2=chart_parse,
    ),
)
