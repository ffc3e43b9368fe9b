"""The buffer growing round the spinlock; then the few values that ever follow 0."""

from twostars.frames import Item, Panel, Tone, Trace, ring
from twostars.frames.ledgers import Ledger
from twostars.frames.stories import evolution
from twostars.words import plural

from .solution import after_zero, buffers

SHOWN = 20
State = tuple[list[int], int]


def trace(stride: int, part: int, *, insertions: int) -> Trace:
    if part == 2:
        return _followers(stride, insertions)

    def caption(number: int, state: State) -> str:
        buffer, at = state
        return f"{plural(stride, 'step')} lead to {buffer[at - 1]}, and {number + 1} goes after it."

    def ending(state: State) -> tuple[str, int]:
        buffer, at = state
        answer = buffer[(at + 1) % len(buffer)]
        return f"The value after {insertions} is {answer}.", answer

    return evolution(buffers(stride, insertions), _ring, caption, ending)


def _ring(state: State) -> list[Panel]:
    buffer, at = state
    size = len(buffer)
    tones: dict[int, Tone] = {at: "hot", (at + 1) % size: "gold"}
    near = [(at + offset) % size for offset in range(-SHOWN // 2, SHOWN // 2 + 1)]
    places = range(size) if size <= len(near) else near
    items: list[Item] = [(buffer[place], tones.get(place, "plain")) for place in places]
    if size > len(near):
        items = [*items[SHOWN // 2 :], ("…", "dim"), *items[: SHOWN // 2]]
    key: dict[Tone, str] = {"hot": "just inserted", "gold": "the value after it"}
    return [ring("The buffer", items, centre=plural(size, "value"), key=key)]


def _followers(stride: int, insertions: int) -> Trace:
    ledger, second = Ledger("What follows 0", "Landed elsewhere in between", "Value"), 0
    for value in after_zero(stride, insertions):
        caption = f"The spinlock stops on 0, so {value:,} now comes after it."
        yield ledger.step(caption, [(f"{value - second - 1:,}", "dim"), f"{value:,}"])
        second = value
    yield ledger.end(f"No later value up to {insertions:,} lands there: {second:,} stays.", second)
