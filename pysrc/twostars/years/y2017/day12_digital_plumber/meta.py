from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Digital Plumber",
    opening=r"\d+ ?<-> ?\d",
    shape=Shape("2,000 programs", lines=(2_000, 2_000)),
    size=Size("programs", least=2, real=2_000, most=50_000),
    way=Approach(
        "union-find",
        "Union-find",
        "O(pipes)",
        "Every program starts as a group of its own, and each pipe joins two groups.",
    ),
    techniques=("graph", "union-find"),
)
