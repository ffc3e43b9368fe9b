"""The cards 1 to n, dealt again until both games end with an empty deck."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from random import Random

from twostars.errors import PuzzleError
from twostars.making import lines, retry
from twostars.text import Paste

from .recursive import played
from .solution import Decks, parse, part1


def generate(rng: Random, size: int, rare: bool) -> str:
    def deal() -> Decks:
        cards = rng.sample(range(1, count + 1 + rare * size), count)
        cut = rng.randrange(1, count) if rare else count // 2
        return Decks(cards[:cut], cards[cut:])

    def ends(decks: Decks) -> bool:
        with suppress(PuzzleError):
            part1(decks)
            return not played(*decks).period or rare
        return False

    count = size - size % 2
    return _written(retry(deal, ends))


def _written(decks: Decks) -> str:
    return lines(["Player 1:", *decks.one, "", "Player 2:", *decks.two])


def rarity(decks: Decks) -> str | None:
    if len(decks.one) != len(decks.two):
        return "decks of different sizes"
    if sorted(decks.one + decks.two) != list(range(1, 2 * len(decks.one) + 1)):
        return "cards that are not numbered from 1 without a gap"
    try:
        part1(decks)
        return "an outermost game that ends in a repeat" if played(*decks).period else None
    except PuzzleError:
        return "a game that does not end"


def shrinks(text: str) -> Iterator[str]:
    """Take a card from each deck, and number the rest from 1."""
    try:
        one, two = parse(Paste(text).text("lower"))
    except PuzzleError:
        return
    for i, j in product(range(len(one)), range(len(two))) if one[1:] and two[1:] else ():
        left = one[:i] + one[i + 1 :], two[:j] + two[j + 1 :]
        rank = {card: rank for rank, card in enumerate(sorted(left[0] + left[1]), 1)}
        yield _written(Decks(*([rank[card] for card in deck] for deck in left)))
