"""`twostars check --answer`. Our answer is never printed."""

import argparse
from collections.abc import Iterable, Iterator

from twostars.catalog import Puzzle
from twostars.check import explaining
from twostars.check.answers import advice, compare
from twostars.check.suspects import Attempt
from twostars.check.verdicts import Report
from twostars.cli import terminal
from twostars.errors import NoAnswer, TooLarge
from twostars.services import detection, solving
from twostars.text import Paste
from twostars.words import listed


def check(
    puzzle: Puzzle, text: bytes, arguments: argparse.Namespace
) -> tuple[Report, Iterable[Report]]:
    """The verdict, and its explanation. Without a part, an answer to either one agrees."""
    reading, given = detection.read(puzzle, Paste(text)), arguments.answer
    parts = [arguments.part] if arguments.part else puzzle.parts
    report: Report = {"puzzle": puzzle.id, "input": None, "expected": None, "got": given}
    wrong: list[tuple[Attempt, float]] = []
    for part in parts:
        try:
            with terminal.progress_bar(f"Solving part {part}") as progress:
                outcome = solving.run(reading, part, progress=progress)
        except (NoAnswer, TooLarge):
            if part == parts[-1] and not wrong:
                raise
            continue
        if compare(given, outcome.answer) == "right":
            message = " ".join(filter(None, ["That is right.", advice(given, outcome.answer)]))
            return report | {"verdict": "agrees", "part": part, "message": message}, ()
        wrong.append((Attempt(reading, part, outcome.answer, given), outcome.seconds))
    sides = [
        compare(given, attempt.right).replace("too-", "too ").replace("wrong", "not the answer")
        + f" for part {attempt.part}" * (len(wrong) > 1)
        for attempt, _ in wrong
    ]
    report |= {"verdict": "wrong", "part": wrong[0][0].part if len(wrong) == 1 else None}
    return report | {"message": f"That is {listed(sides)}."}, _explanation(wrong)


def _explanation(wrong: list[tuple[Attempt, float]]) -> Iterator[Report]:
    """For the part whose mistake matches best."""
    found = []
    for attempt, seconds in wrong:
        pieces = explaining.of_answer(attempt, seconds)
        if named := next(pieces, None):
            found.append((named | {"part": attempt.part}, pieces))
    if found:
        named, rest = min(found, key=lambda each: (each[0]["chance"], each[0]["telling"]))
        yield named
        yield from rest
