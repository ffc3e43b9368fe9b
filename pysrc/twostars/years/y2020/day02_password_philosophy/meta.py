from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Password Philosophy",
    opening=r"\d+ ?- ?\d+ ?\S ?:",
    shape=Shape("1,000 passwords", lines=(1_000, 1_000)),
    size=Size("passwords", least=1, real=1_000, most=20_000),
    way=Approach(
        "check-each",
        "Check each password",
        "O(n)",
        "Counts the letter, or looks at the two positions.",
    ),
    techniques=("parsing", "strings"),
)
