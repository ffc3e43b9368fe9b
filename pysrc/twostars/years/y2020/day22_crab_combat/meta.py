from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

CARDS = Limit(1_000, "There are at most {} cards.")
GAME_ROUNDS = Limit(2_000_000, "The outermost game lasts at most {} rounds.")
ALL_ROUNDS = Limit(100_000_000, "With their dealing, all sub-games take at most {} rounds.")

META = Meta(
    title="Crab Combat",
    opening=r"player ?[12]\b",
    shape=Shape("two decks of 25 cards", lines=(52, 52)),
    size=Size("cards", least=2, real=50, most=64),
    way=Approach(
        "highest-card",
        "Highest-card rule",
        "exponential, with a smaller base",
        "Skips a sub-game if player 1 holds its highest card, and keeps one position a game.",
        kernel=True,
    ),
    techniques=("simulation", "recursion", "cycle"),
    case="lower",
    limits=(CARDS, GAME_ROUNDS, ALL_ROUNDS),
)
