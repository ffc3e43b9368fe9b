from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Garden Groups",
    opening=r"[A-Z]+\n[A-Z\n]+$",
    shape=Shape(
        "a square of 140 rows of letters",
        lines=(140, 140),
        width=(140, 140),
        test=lambda lines: len(set("".join(lines[:20]))) > 10,
        near=lambda lines: len(lines) == len(lines[0]) and not set("".join(lines)) <= set("XMAS"),
    ),
    size=Size("rows", least=3, real=140, most=700),
    way=Approach(
        "flood",
        "Flood, and keep the fences",
        "O(cells)",
        "Floods each region, notes each piece of fence that it meets, and counts where sides end.",
    ),
    techniques=("grid", "flood fill", "geometry"),
    case="upper",
)
