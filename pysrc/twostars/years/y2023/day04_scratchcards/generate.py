"""Runs of cards that win nothing beyond their own run, which keeps the copies in the millions."""

from random import Random

from twostars.making import lines

from .solution import Card


def generate(rng: Random, size: int, rare: bool) -> str:
    rows: list[str] = []
    while len(rows) < size:
        for later in reversed(range(min(size - len(rows), rng.randint(12, 26)))):
            most = min(10, later + 2 * rare)
            matches = rng.choice([most, rng.randint(0, most), rng.randint(0, most)])
            numbers = rng.sample(range(1, 100), 35)
            winning, held = numbers[:10], numbers[10 - matches : 35 - matches]
            sides = (
                " ".join(f"{n:2}" for n in rng.sample(side, len(side))) for side in (winning, held)
            )
            rows.append(f"Card {len(rows) + 1:3}: {' | '.join(sides)}")
    return lines(rows)


def rarity(cards: list[Card]) -> str | None:
    if cards[0].number != 1:
        return "a first card that is not card 1"
    if any(card.number + card.matches() > len(cards) for card in cards):
        return "a card that wins copies past the end of the table"
    usual = all((len(card.winning), len(card.held)) == (10, 25) for card in cards)
    return None if usual else "a card without 10 winning numbers and 25 others"
