from twostars.spec import Approach, Meta, Shape, Size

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
    case="lower",
    limits=("There are at most 20,000 rules, and part 2's count has at most 10,000 digits.",),
)
