"""Syntax Scoring: a stack holds the closing brackets that are still owed."""

from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.text import Text

from .meta import DEPTH

CLOSER = dict(zip("([{<", ")]}>"))
PENALTY = {")": 3, "]": 57, "}": 1_197, ">": 25_137}
WORTH = str.maketrans(")]}>", "1234")


class Checked(NamedTuple):
    read: int  # how many characters were in order
    illegal: str  # the next one, if there is one
    owed: str  # the closing brackets due at that point, the next one first


def parse(text: Text) -> list[str]:
    text.characters("()[]{}<>")
    return text.lines


def part1(lines: list[str]) -> int:
    return sum(PENALTY.get(check(line).illegal, 0) for line in lines)


def part2(lines: list[str]) -> int:
    scores = sorted(map(score, completions(lines)))
    if not scores or scores[len(scores) // 2] != scores[(len(scores) - 1) // 2]:
        raise NoAnswer(f"The {len(scores):,} incomplete lines have no middle score.")
    return scores[len(scores) // 2]


def check(line: str) -> Checked:
    owed = []
    for at, bracket in enumerate(line):
        if bracket in CLOSER:
            owed.append(CLOSER[bracket])
        elif owed and owed[-1] == bracket:
            owed.pop()
        else:
            return Checked(at, bracket, "".join(reversed(owed)))
    return Checked(len(line), "", "".join(reversed(owed)))


def completions(lines: list[str]) -> list[str]:
    return [owed for _, illegal, owed in map(check, lines) if owed and not illegal]


def score(completion: str) -> int:
    DEPTH.check(len(completion))
    return int(completion.translate(WORTH), 5)
