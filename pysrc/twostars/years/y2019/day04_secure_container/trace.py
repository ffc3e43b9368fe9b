"""The numbers whose digits never fall, with their runs marked."""

from twostars.frames import Item, Key, Tone, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.lib.intervals import Span
from twostars.words import plural

from .solution import has_pair, has_repeat, rising

KEY: Key = {"good": "a run that counts", "bad": "a run too long"}


def trace(span: Span, part: int) -> Trace:
    holds, wanted = (has_repeat, "repeated digit") if part == 1 else (has_pair, "run of just two")

    def tone(run: int) -> Tone:
        return "plain" if run == 1 else "good" if run == 2 or part == 1 else "bad"

    def judge(digits: str) -> Verdict:
        fits = holds(digits)
        boxes = [(digit, tone(digits.count(digit))) for digit in digits]
        row: list[Item] = [digits, ("fits", "good") if fits else ("fails", "bad")]
        caption = f"The digits of {digits} never fall, and it has {'a' if fits else 'no'} {wanted}."
        return Verdict(fits, caption, row, lambda: cells("Digits", boxes, key=KEY))

    def closing(count: int) -> str:
        return f"The range holds {plural(count, 'password')}."

    return tally(rising(span), judge, ["Number", "Verdict"], closing)
