from twostars.spec import Approach, Meta, Shape, Size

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
    case="lower",
    limits=(
        "There are at most 1,000 cards, and the outermost game lasts at most 2,000,000 rounds. "
        "The sub-games grow exponentially with the decks, and stop at 100,000,000 rounds in all, "
        "where dealing four cards counts as a round.",
    ),
)
