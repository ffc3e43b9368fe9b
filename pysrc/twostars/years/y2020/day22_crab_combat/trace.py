"""Both decks, round by round. A short game shows its sub-games; a long one, only who won them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells
from twostars.words import plural

from .approaches import Step, steps
from .solution import Decks, part1, part2, plain_winners, recursive_winners, replay

MOST_IN_FULL = 350  # steps
SHOWN = 60  # cards of a deck


def trace(decks: Decks, part: int) -> Trace:
    answer = part1(decks) if part == 1 else part2(decks)
    story = list(islice(steps(decks, part == 2), MOST_IN_FULL + 1))
    in_full, rounds = len(story) <= MOST_IN_FULL, 0
    for step in story if in_full else _outermost(decks, part):
        rounds += step.depth == 0 and step.event == "round"
        if step.depth or step.event in ("round", "sub-game"):
            yield partial(_frame, step, rounds, part == 2)
    deck = (step.one or step.two)[:SHOWN]
    size = len(step.one or step.two)
    how = "on a repeat" if step.event == "repeat" else "with every card"
    caption = (
        f"Player {step.winner} wins {how} after {plural(rounds, 'round')}. "
        "The score adds up each card times the number above it."
    )
    items: list[Item] = [(card, "gold") for card in deck]
    weights = [f"×{size - place}" for place in range(len(deck))]
    yield Frame(caption, [cells(f"Player {step.winner}", items, indices=weights)], answer)


def _outermost(decks: Decks, part: int) -> Iterator[Step]:
    winners = list(plain_winners(decks)) if part == 1 else recursive_winners(decks)
    positions = replay(decks, winners)
    for winner, (one, two) in zip(winners, positions):
        yield Step(0, tuple(one), tuple(two), "round", winner)
    one, two = next(positions)
    yield Step(0, tuple(one), tuple(two), "repeat" if one and two else "end", 1 if one else 2)


def _frame(step: Step, rounds: int, recursive: bool) -> Frame:
    depth, one, two, event, winner = step
    where = f"Sub-game, {depth} deep" if depth else f"Round {rounds + (event == 'sub-game'):,}"
    if event in ("end", "repeat"):
        why = "the decks have been in this order before" if one and two else "one deck is empty"
        panels = [_deck(1, one, "plain", 0), _deck(2, two, "plain", 0)]
        return Frame(f"{where}: {why}, so player {winner} wins it.", panels)
    nested = recursive and one[0] < len(one) and two[0] < len(two)
    mine, theirs = (one[0], two[0]) if winner == 1 else (two[0], one[0])
    if event == "sub-game":
        caption = f"both players have enough cards for a sub-game of {one[0]} against {two[0]}."
    elif nested:
        caption = f"player {winner} wins the sub-game, so the {mine} takes the {theirs}."
    else:
        caption = f"player {winner} plays the higher card, and the {mine} takes the {theirs}."
    panels = [
        _deck(player, deck, "good" if player == winner else "bad" if winner else "hot", copied)
        for player, deck in ((1, one), (2, two))
        for copied in [deck[0] if nested else 0]
    ]
    return Frame(f"{where}: {caption}", panels)


def _deck(player: int, deck: Sequence[int], top: Tone, copied: int) -> Panel:
    items: list[Item] = [
        (card, top if place == 0 else "blue" if place <= copied else "plain")
        for place, card in enumerate(deck[:SHOWN])
    ]
    return cells(
        f"Player {player}: {plural(len(deck), 'card')}",
        items + ["…"] * (len(deck) > SHOWN),
        key={"good": "wins", "bad": "loses", "hot": "drawn", "blue": "copied to the sub-game"},
    )
