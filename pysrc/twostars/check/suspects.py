"""The known ways to a wrong answer: a puzzle's own mistakes, and slips that fit any puzzle."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.check.answers import amount
from twostars.check.example_answers import EXAMPLE_ANSWERS
from twostars.services import detection, solving
from twostars.services.detection import Reading
from twostars.spec import Mistake, Params
from twostars.text import Paste
from twostars.words import listed

_EXACT = 2**53  # a double holds every whole number up to this


class Attempt(NamedTuple):
    """One input, with the right answer and someone's."""

    reading: Reading
    part: int
    right: str
    given: str
    params: Params | None = None


class Suspect(NamedTuple):
    sentence: str
    gives: Callable[[Attempt], object]  # may raise, or give None, where it has no answer
    solves: bool = False  # it works the input through, so a small input can show it
    near: bool = False  # it lands beside the right answer, so naming it all but gives that away


def suspects(puzzle: Puzzle, part: int) -> Iterator[Suspect]:
    """From the most particular to the most general."""
    yield from mistakes(puzzle, part)
    if 3 - part in puzzle.parts:
        sentence = f"You get this if you answer part {3 - part}. This is part {part}."
        yield Suspect(sentence, _other_part)
    used = catalog.meta(puzzle).defaults(part)
    for example in catalog.meta(puzzle).examples:
        if params := {name: value for name, value in example.params.items() if name in used}:
            values = listed(f"{name.replace('_', ' ')} {value}" for name, value in params.items())
            sentence = f"You get this if the example's constants are still in place: {values}."
            yield Suspect(sentence, partial(_with_constants, params))
    for answer in EXAMPLE_ANSWERS.get(puzzle.id, ("", ""))[part - 1].split():
        sentence = "You get this if your program reads the puzzle's example in place of your input."
        yield Suspect(sentence, partial(_of_example, answer))
    for bits in (32, 64):
        sentence = f"You get this if a number outgrows {bits} bits. Use a wider type of integer."
        yield Suspect(sentence, partial(_wrapped, bits, -(2 ** (bits - 1))))
        yield Suspect(sentence, partial(_wrapped, bits, 0))
    yield Suspect(
        "You get this if a number above 2^53 is held in floating point, which rounds it. "
        "JavaScript's numbers are, and so is the result of / in Python.",
        _rounded,
        near=True,
    )
    yield Suspect(
        "You get this if the input's last line is lost, in copying or in reading it.",
        partial(_without_line, -1),
        solves=True,
    )
    yield Suspect(
        "You get this if the input's first line is lost, in copying or in reading it.",
        partial(_without_line, 0),
        solves=True,
    )
    for step in (1, -1):
        sentence = "You get this if you are off by one. See where counts start and ranges end."
        yield Suspect(sentence, partial(_off_by, step), near=True)


def mistakes(puzzle: Puzzle, part: int) -> list[Suspect]:
    """Those of the puzzle's mistakes.py."""
    own = [mistake for mistake in catalog.mistakes(puzzle) if mistake.part == part]
    return [Suspect(mistake.sentence, partial(_made, mistake), solves=True) for mistake in own]


def _made(mistake: Mistake, attempt: Attempt) -> str:
    keywords = solving.arguments(attempt.reading.puzzle, attempt.part, attempt.params)
    return solving.written(mistake.function(attempt.reading.data, **keywords))


def _solved(attempt: Attempt) -> str:
    puzzle = attempt.reading.puzzle
    keywords = solving.arguments(puzzle, attempt.part, attempt.params)
    function = solving.implementation(puzzle, attempt.part, None)
    return solving.written(function(attempt.reading.data, **keywords))


def _other_part(attempt: Attempt) -> str:
    return _solved(attempt._replace(part=3 - attempt.part, params=None))


def _with_constants(params: Params, attempt: Attempt) -> str:
    return _solved(attempt._replace(params=params))


def _of_example(answer: str, attempt: Attempt) -> str | None:
    """Someone who checks a small input may well have meant to run on an example."""
    is_real = detection.has_real_shape(attempt.reading.puzzle, attempt.reading.paste)
    return answer if is_real else None


def _wrapped(bits: int, least: int, attempt: Attempt) -> int:
    return int((int(attempt.right) - least) % 2**bits + least)


def _rounded(attempt: Attempt) -> str:
    """Errors add up on the way, so the last few places of the double may differ too."""
    right, given = int(attempt.right), amount(attempt.given)
    if given is None or abs(right) <= _EXACT or abs(given - right) > abs(right) >> 46:
        return attempt.right
    as_printed = int(float(given)), amount(repr(float(given)))  # in full, or by its shortest digits
    return attempt.given if given in as_printed else attempt.right


def _without_line(index: int, attempt: Attempt) -> str:
    text = attempt.reading.paste.text("keep", keep_spaces=True)
    kept = dict(zip(text.numbers, text.lines))
    del kept[text.numbers[index]]
    rest = "".join(kept.get(number, "") + "\n" for number in range(min(kept), max(kept) + 1))
    return _solved(attempt._replace(reading=detection.parse(attempt.reading.puzzle, Paste(rest))))


def _off_by(step: int, attempt: Attempt) -> int:
    return int(attempt.right) + step
