from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

RULES = Limit(20_000, "There are at most {} rules.")
DIGITS = Limit(10_000, "Part 2's count has at most {} digits.")

META = Meta(
    title="Handy Haversacks",
    opening=r"[a-z -]+ bags? contains? ",
    shape=Shape("rules for 594 colours", lines=(594, 594)),
    size=Size("colours", least=3, real=594, most=10_000),
    way=Approach(
        "each-colour-once",
        "Each colour once",
        "O(n)",
        "Searches the reversed graph once from gold, then totals each colour, innermost first.",
    ),
    techniques=("graph", "breadth-first search", "topological order"),
    case="lower",
    limits=(RULES, DIGITS),
)
