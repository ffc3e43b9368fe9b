from twostars.limits import Limit
from twostars.spec import Approach, Example, Growth, Meta, Parameter, Shape, Size

DECK = Limit(2_000_000, "A deck that is really dealt has at most {} cards.")
MOVES = Limit(200_000_000, "Following a card step by step takes at most {} moves.")
MOST = 9 * 10**15

META = Meta(
    title="Slam Shuffle",
    opening=r"(?i:deal (?:into|with)|cut ?[-+]?\d)",
    shape=Shape("100 techniques", lines=(100, 100)),
    size=Size("techniques", least=1, real=100, most=5_000),
    way=Approach(
        "linear",
        "One linear map",
        "O(n + log shuffles)",
        "Folds the shuffle into a × position + b, and repeats it by squaring.",
    ),
    techniques=("modular arithmetic", "permutations", "number theory"),
    parameters=(
        Parameter("cards", "Cards in the deck", {1: 10_007, 2: 119_315_717_514_047}, 1, MOST),
        Parameter("card", "The card to follow", {1: 2_019}, 0, MOST),
        Parameter("position", "The position to look at", {2: 2_020}, 0, MOST),
        Parameter("shuffles", "Times that it is shuffled", {2: 101_741_582_076_661}, 0, MOST),
    ),
    case="lower",
    growth=Growth("shuffles", 10, 101_741_582_076_661, lambda count: {"shuffles": count}),
    examples=tuple(Example(lines, {"cards": 10, "card": 7}) for lines in (3, 10)),
    limits=(DECK, MOVES),
)
