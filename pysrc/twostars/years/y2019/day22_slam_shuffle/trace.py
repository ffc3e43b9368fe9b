"""The cards round one position: forwards by techniques, or backwards by ever longer leaps."""

from functools import partial

from twostars.frames import Item, Panel, Trace, cells, window
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural

from .solution import CUT, STACK, Shuffle, Technique, linear, whole, within


def trace(
    techniques: list[Technique],
    part: int,
    *,
    cards: int,
    card: int = 0,
    position: int = 0,
    shuffles: int = 0,
) -> Trace:
    if part == 1:
        return _forwards(techniques, cards, within(card, cards))
    return _leaps(whole(techniques, cards), within(position, cards), shuffles)


def _deck(shuffle: Shuffle, position: int) -> Panel:
    back, shown = (
        shuffle.undone(),
        window(shuffle.cards, position, 10 if shuffle.cards < 10**6 else 3),
    )
    items: list[Item] = [(back.moved(at), "gold" if at == position else "plain") for at in shown]
    return cells(
        "The cards at these positions", items, indices=shown, key={"gold": "the one asked"}
    )


def _forwards(techniques: list[Technique], cards: int, card: int) -> Trace:
    ledger, done = (
        Ledger("So far, card x is at", "Technique", "Formula", "Position"),
        Shuffle(1, 0, cards),
    )
    for technique in techniques:
        kind, number = technique
        name = (
            "new stack"
            if kind == STACK
            else f"{'cut' if kind == CUT else 'increment'} {brief(number)}"
        )
        done = done.then(linear(technique, cards))
        at = done.moved(card)
        row = [name, f"{done.scale}x + {done.shift}", f"{at:,}"]
        caption = f"After “{name}”, card {card} is at position {at:,}."
        yield ledger.step(caption, row, partial(_deck, done, at))
    yield ledger.end(f"Card {card} ends at position {at:,}.", at)


def _leaps(shuffle: Shuffle, position: int, shuffles: int) -> Trace:
    ledger = Ledger("Leaps", "Shuffles so far", f"Card at {position}")
    done, count, card = Shuffle(1, 0, shuffle.cards), 0, position
    yield ledger.step("The deck is in order.", [0, f"{card:,}"], partial(_deck, done, position))
    for times, power in shuffle.doublings(shuffles):
        done, count = done.then(power), count + times
        card = done.undone().moved(position)
        caption = f"One formula, squared {plural(times.bit_length() - 1, 'time')}, "
        caption += f"does {plural(times, 'shuffle')} at once."
        yield ledger.step(caption, [f"{count:,}", f"{card:,}"], partial(_deck, done, position))
    yield ledger.end(f"After all the shuffles, position {position} holds card {card:,}.", card)
