from collections import Counter
from itertools import pairwise

from twostars.progress import report
from twostars.spec import Approach

from .meta import LENGTH
from .solution import Manual, spread

PIECE = 50_000  # pairs between reports


def grown(polymer: str, manual: Manual) -> str:
    """After one step, and without its first element."""
    return "".join(manual.rules.get(pair, "") + pair[1] for pair in pairwise(polymer))


def every_element(manual: Manual, *, steps: int) -> int:
    polymer, done = manual.template, 0
    work = (len(polymer) - 1) * (2**steps - 1)  # if every pair has a rule
    for _ in range(steps):
        if len(polymer) > LENGTH.most:
            raise LENGTH.error()
        pieces = [polymer[0]]
        for start in range(0, len(polymer) - 1, PIECE):
            piece = polymer[start : start + PIECE + 1]
            pieces.append(grown(piece, manual))
            done += len(piece) - 1
            report(done, work)
        polymer = "".join(pieces)
    return spread(Counter(polymer))


APPROACHES = (
    Approach(
        "every-element",
        "Build the polymer",
        "O(2^steps)",
        "Writes the whole polymer out, though it doubles with every step.",
        every_element,
        every_element,
    ),
)
