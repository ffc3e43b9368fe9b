from collections.abc import Iterator
from itertools import combinations
from math import comb

from twostars.lib.groups import Groups
from twostars.lib.idioms import the
from twostars.progress import counted
from twostars.spec import Approach

from .meta import TRIED
from .solution import CUT, NO_CUT, SEVERAL, Wiring


def products(wiring: Wiring) -> Iterator[int]:
    numbers = {name: number for number, name in enumerate(wiring)}
    wires = [(numbers[a], numbers[b]) for a in wiring for b in wiring[a] if a < b]
    TRIED.check(len(wires))
    for cut in counted(combinations(wires, CUT), comb(len(wires), CUT)):
        groups = Groups(len(wiring))
        for wire in wires:
            if wire not in cut:
                groups.join(*wire)
        if groups.count == 2:
            one, other = groups.sizes()
            yield one * other


APPROACHES = (
    Approach(
        "every-three",
        "Try every three wires",
        "O(wires⁴)",
        "Cuts each set of three wires, some six billion in a real input, and counts the groups.",
        lambda wiring: the(products(wiring), NO_CUT, SEVERAL),
    ),
)
