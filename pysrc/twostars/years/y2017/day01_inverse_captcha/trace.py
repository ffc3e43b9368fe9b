"""Each digit on the ring, with the partner that it is compared to."""

from functools import partial

from twostars.frames import Item, Key, Panel, Tone, Trace, ring
from twostars.frames.ledgers import Verdict, tally

from .solution import halfway

NEAR = 6  # digits shown on each side of the two
KEY: Key = {"hot": "this digit", "good": "its partner, the same", "bad": "its partner, different"}


def trace(digits: str, part: int) -> Trace:
    ahead = 1 if part == 1 else halfway(digits)

    def judge(at: int) -> Verdict:
        other = (at + ahead) % len(digits)
        digit, partner = digits[at], digits[other]
        score = int(digit) if digit == partner else 0
        outcome = " too, so it counts" if digit == partner else ", so it does not count"
        caption = f"Digit {at + 1:,} is {digit}. Digit {other + 1:,} is {partner}{outcome}."
        tone: Tone = "good" if digit == partner else "bad"
        picture = partial(_ring, digits, at, {other: tone, at: "hot"})
        return Verdict(score, caption, [digit, (partner, tone)], picture)

    return tally(
        range(len(digits)),
        judge,
        ["Digit", "Partner"],
        lambda total: f"The digits that match their partners add up to {total:,}.",
    )


def _ring(digits: str, top: int, tones: dict[int, Tone]) -> Panel:
    """A long ring turns, to keep one digit at the top."""
    size = len(digits)
    near = {(at + step) % size for at in tones for step in range(-NEAR, NEAR + 1)}
    items: list[Item] = []
    for at in range(size) if size <= 32 else sorted(near, key=lambda at: (at - top) % size):
        items.append((digits[at], tones.get(at, "plain")))
        if size > 32 and (at + 1) % size not in near:
            items.append(("…", "dim"))
    return ring("The digits", items, key=KEY)
