"""Finds Conway's elements, and proves each split as it is made.

Reading out never changes a string's last digit. So a string splits after that digit if no
descendant of what follows ever begins with it: then no run crosses the cut, in any round.
"""

import re

from .meta import PIECE

RUNS = re.compile(r"((.)\2*)")
HEAD = 12  # digits that are followed; with too few a split is missed, but never wrongly made


def say(digits: str) -> str:
    return "".join([f"{len(run)}{digit}" for run, digit in RUNS.findall(digits)])


class Chemistry:
    """Remembers what it has worked out."""

    def __init__(self) -> None:
        self._products: dict[str, list[str]] = {}
        self._apart: dict[tuple[str, str], bool] = {}

    def decay(self, element: str) -> list[str]:
        if element not in self._products:
            PIECE.check(len(element))
            self._products[element] = self.split(say(element))
        return self._products[element]

    def split(self, digits: str) -> list[str]:
        pieces, end = [], len(digits)
        for cut in range(end - 1, 0, -1):
            if digits[cut - 1] != digits[cut] and self._never_begins(digits[cut - 1], digits[cut:]):
                pieces.append(digits[cut:end])
                end = cut
        return [digits[:end], *reversed(pieces)]

    def _never_begins(self, digit: str, rest: str) -> bool:
        """Follows the head of `rest` until it repeats. A final … stands for unknown digits."""
        head, seen = rest, set()
        while True:
            head = head[:HEAD] + "…" if len(head) > HEAD else head
            if head[0] in (digit, "…") or head in seen or (digit, head) in self._apart:
                break
            seen.add(head)
            # Before unknown digits the last run may go on, so it cannot be read out.
            head = say(head[:-1].rstrip(head[-2])) + "…" if head[-1] == "…" else say(head)
        apart = self._apart.get((digit, head), head in seen)
        self._apart.update({(digit, each): apart for each in seen})
        return apart
