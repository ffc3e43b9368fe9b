from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

CARDS = Limit(100_000, "There are at most {} cards.")
PILE = Limit(200_000_000, "Card by card, at most {} copies are scratched.")

META = Meta(
    title="Scratchcards",
    opening=r"(?i:card) +\d+ ?:",
    shape=Shape("some 200 cards of 35 numbers", lines=(170, 240), width=(105, 120)),
    size=Size("cards", least=2, real=200, most=20_000),
    way=Approach(
        "count-copies",
        "Count the copies",
        "O(cards × matches)",
        "All copies of a card win the same cards, so they are handed on together.",
    ),
    techniques=("sets", "counting", "dynamic programming"),
    limits=(CARDS, PILE),
)
