from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Recursive Circus",
    opening=r"\w+ ?\( ?\d+ ?\)(?: ?->|\n|$)",
    shape=Shape("1,000 to 1,600 programs", lines=(900, 1_800)),
    size=Size("programs", least=6, real=1_300, most=30_000),
    way=Approach(
        "follow-the-odd-one",
        "Weigh, then follow the odd one",
        "O(n)",
        "Adds up the towers from the top down, then climbs into each that differs from the rest.",
    ),
    techniques=("tree", "depth-first search"),
)
