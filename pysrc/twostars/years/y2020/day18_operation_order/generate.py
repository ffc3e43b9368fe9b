"""Lines of two to six terms, with brackets two deep and the digits 2 to 9."""

import re
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from twostars.making import lines

from .solution import Expression


def generate(rng: Random, size: int, rare: bool) -> str:
    def term(depth: int) -> str:
        if depth and rng.random() < 0.27:
            inner = expression(depth - 1)
            return f"(({inner}))" if rare and rng.random() < 0.1 else f"({inner})"
        return str(rng.choice([0, 1, rng.randint(2, 999)]) if rare else rng.randint(2, 9))

    def expression(depth: int) -> str:
        more = range(rng.randint(1, 5))
        return term(depth) + "".join(f" {rng.choice('+*')} {term(depth)}" for _ in more)

    return lines(expression(4 if rare else 2) for _ in range(size))


def rarity(homework: list[Expression]) -> str | None:
    for line in homework:
        if any(isinstance(token, int) and not 1 <= token <= 9 for token in line):
            return "a zero, or a number of several digits"
        if max(accumulate((token == "(") - (token == ")") for token in line)) > 2:
            return "brackets more than two deep"
        framed = ["(", *line, ")"]
        if ("(", ")") in zip(framed, framed[2:]):
            return "a number that stands alone"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Of one line: keep only a bracket's inside, replace a bracket by a digit, or drop a term."""
    if len(text.splitlines()) > 1:
        return
    for found in re.finditer(r"\(([^()]*)\)", text):
        yield found[1] + "\n"
    changes = {r"\([^()]*\)": "2", r" [+*] \d+": "", r"\d+ [+*] ": "", r"\d\d+|[3-9]": "2"}
    for pattern, shorter in changes.items():
        for found in re.finditer(pattern, text):
            yield text[: found.start()] + shorter + text[found.end() :]
