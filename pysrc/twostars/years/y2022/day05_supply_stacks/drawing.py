"""Reads the drawing of the stacks, whose rows may have lost their trailing spaces."""

import re

from twostars.text import Text

REAL_FOOTER = " 1   2   3   4   5   6   7   8   9 "


def read_stacks(rows: Text, footer: Text) -> list[str]:
    """Each stack's crates, lowest first. The footer begins with the row of their numbers."""
    (labels,) = footer.line(0, "{stack_numbers:naturals}")
    if labels != list(range(1, len(labels) + 1)):
        raise footer.expected(0, "the stacks' numbers, from 1 up")
    margin = footer.lines[0].index("1") - 1
    if margin < 0:
        raise footer.error(0, "The drawing has lost the spaces that begin its lines.")
    stacks = [""] * len(labels)
    for height, index in enumerate(reversed(range(len(rows)))):
        line = rows.lines[index] if index else _top_row(rows, footer)
        if not re.fullmatch(r"(?: *\[[A-Za-z]\])+", line):
            raise rows.expected(index, "crates like “[A] [B]”")
        for crate in re.finditer(r"\[(.)", line):
            stack, askew = divmod(crate.start() - margin, 4)
            if askew or not 0 <= stack < len(stacks):
                raise rows.error(index, f"Crate {crate[1]} stands over no stack's number.")
            if len(stacks[stack]) < height:
                raise rows.error(index, f"Crate {crate[1]} has nothing under it. Were spaces lost?")
            stacks[stack] += crate[1]
    return stacks


def _top_row(rows: Text, footer: Text) -> str:
    """Stripping a text takes the spaces that begin it. If rows are padded, they tell how many."""
    top, *below = (rows.pasted[number - 1] for number in [*rows.numbers, footer.numbers[0]])
    lost = len(below[0]) - len(top)
    padded = top.endswith("    ") or below[-1] == REAL_FOOTER
    stripped = padded and top.startswith("[") and len(set(map(len, below))) == 1
    return " " * lost * stripped + rows.lines[0]
