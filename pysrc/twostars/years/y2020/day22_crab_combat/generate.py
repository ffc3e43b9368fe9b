"""The cards 1 to n, dealt again until both games end with an empty deck."""

from collections.abc import Iterator
from itertools import product
from random import Random

from twostars.errors import PuzzleError
from twostars.text import Paste

from .recursive import played
from .solution import Decks, parse, part1


def generate(rng: Random, size: int, rare: bool) -> str:
    count = size - size % 2
    while True:
        cards = rng.sample(range(1, count + 1 + rare * size), count)
        cut = rng.randrange(1, count) if rare else count // 2
        decks = Decks(cards[:cut], cards[cut:])
        try:
            part1(decks)
            if not played(*decks).period or rare:
                return _written(decks)
        except PuzzleError:
            continue


def _written(decks: Decks) -> str:
    one, two = ("".join(f"{card}\n" for card in deck) for deck in decks)
    return f"Player 1:\n{one}\nPlayer 2:\n{two}"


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
