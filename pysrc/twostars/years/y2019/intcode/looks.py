"""How each day's programs are told apart, and what the machine refuses. Each meta.py uses this."""

import re

from twostars.limits import Limit
from twostars.spec import Shape

INSTRUCTIONS = Limit(20_000_000, "One part runs at most {} instructions.")
CELLS = Limit(1_900_000, "The machines' memories together hold at most {} numbers.")
OUTPUTS = Limit(1_000_000, "One run gives at most {} outputs.")
LIMITS = (INSTRUCTIONS, CELLS, OUTPUTS, "A program's values fit in 64 bits.")

OPENING = r"""[\[({"']*\s*["']?(?:[1-9]|99|[12]0[1-9]|[12][012]{1,2}0[125-8])["']?(?:[,;\s]|$)"""

# Everybody's program for a day begins with the same instructions.
_BEGINNINGS = {
    2: "1,0,0,3,1,1,2,3,",
    5: "3,225,1,225,6,6,",
    7: "3,8,1001,8,10,8,",
    9: "1102,34463338,",
    11: "3,8,1005,8,",
    13: "1,380,379,385,",
    15: "3,1033,",
    17: "1,330,331,332,",
    19: "109,424,203,1,",
    21: "109,2050,",
    23: "3,62,1001,62,",
    25: r"109,4\d{3},2110[12],",
}
_CRABS = "1101,1,29,67,"  # 2021/7's positions spell a program too
_FIRST_DAYS = 2, 5, 7, 9  # the only ones with example programs


def day_of(lines: list[str]) -> int | None:
    """The day whose programs begin as this one does."""
    start = _start(lines)
    return next((day for day, form in _BEGINNINGS.items() if re.match(form, start)), None)


def shape(day: int, numbers: str, width: tuple[int, int]) -> Shape:
    def near(lines: list[str]) -> bool:
        if found := day_of(lines):
            return found == day
        halts = any(re.search(r"\b99\b", line) and "," in line for line in lines)
        return day in _FIRST_DAYS and halts and not _start(lines).startswith(_CRABS)

    return Shape(
        f"one line of some {numbers} numbers, whose first few are the same for everybody",
        lines=(1, 1),
        width=width,
        test=lambda lines: day_of(lines) == day,
        near=near,
    )


def _start(lines: list[str]) -> str:
    return ",".join(re.findall(r"-?\d+", ",".join(lines[:12])[:80]))
