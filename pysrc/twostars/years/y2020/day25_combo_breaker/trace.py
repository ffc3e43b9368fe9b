"""Baby steps from the card's key fill a table, and giant steps from 1 look for an entry of it."""

from collections.abc import Iterator
from functools import partial
from math import isqrt

from twostars.frames import Frame, Item, Panel, Tone, Trace, table, window
from twostars.words import plural

from . import solution
from .solution import Keys

SHOWN = 8  # rows
ONE_BY_ONE = 6  # steps of each kind; the rest go in leaps
LEAPS = 20


def trace(keys: Keys, part: int, *, subject: int, modulus: int) -> Trace:
    card, door = keys
    answer = solution.part1(keys, subject=subject, modulus=modulus)
    loops, stride = solution.loop_size(card, subject, modulus), isqrt(modulus) + 1
    giants, babies = -(-loops // stride), -loops % stride
    steps = partial(_steps, subject, modulus)
    small = partial(steps, "Baby steps, from the card's key", card, 1)
    large = partial(steps, "Giant steps, from 1", 1, stride)
    caption = (
        f"How many loops of × {subject} lead from 1 to the card's key, {card}? "
        "The search goes from both ends."
    )
    yield Frame(caption, [small(0, 0, "hot"), large(0, 0, "hot")])
    for done in _sampled(stride - 1):
        caption = f"{plural(done, 'baby step')} of one loop each, with every value stored."
        yield Frame(caption, [small(done, done, "hot"), large(0, 0, "plain")])
    full = partial(small, stride - 1)
    for done in _sampled(giants - 1):
        value = pow(subject, done * stride, modulus)
        caption = f"Giant step {done:,}, of {plural(stride, 'loop')}, landed on {value}: no match."
        yield Frame(caption, [full(stride - 1, "plain"), large(done, done, "hot")])
    met = [full(babies, "good"), large(giants, giants, "good")]
    caption = (
        f"Giant step {giants:,} met baby step {babies:,}, so the card's loop size is "
        f"{giants:,} × {stride:,} − {babies:,} = {loops:,}."
    )
    yield Frame(caption, met)
    row: list[Item] = [door, f"{loops:,}", (answer, "gold")]
    result = table("The handshake", ["Door's key", "Card's loop size", "Encryption key"], [row])
    caption = f"The door's key, put through {plural(loops, 'loop')}, gives {answer}."
    yield Frame(caption, [*met, result], answer)


def _sampled(last: int) -> Iterator[int]:
    """The first few of 1 to `last`, then evenly spaced ones that end with it."""
    yield from range(1, min(last, ONE_BY_ONE) + 1)
    yield from reversed(range(last, ONE_BY_ONE, -max(1, last // LEAPS)))


def _steps(
    subject: int, modulus: int, title: str, start: int, stride: int, last: int, at: int, tone: Tone
) -> Panel:
    shown = window(last + 1, at, SHOWN)
    rows: list[list[Item]] = [
        [f"{step:,}", f"{step * stride:,}", (value, tone if step == at else "plain")]
        for step in shown
        for value in [start * pow(subject, step * stride, modulus) % modulus]
    ]
    key: dict[Tone, str] = {"hot": "newest", "good": "where they meet"}
    return table(title, ["Step", "Loops", "Value"], rows, key=key)
