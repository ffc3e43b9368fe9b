from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Hex Ed",
    opening=r"(?i:[ns][ew]?(?: ?[,\n] ?[ns][ew]?)+(?:[,\n]|$))",
    shape=Shape(
        "one line of 8,223 steps",
        lines=(1, 1),
        width=(18_000, 25_000),
        test=lambda lines: 8_000 < lines[0].count(",") < 8_500,
    ),
    size=Size("steps", least=2, real=8_223, most=200_000),
    way=Approach(
        "axial",
        "Axial coordinates",
        "O(n)",
        "Two numbers name a hexagon, and its distance is the largest of them and their sum.",
    ),
    techniques=("hexagons", "geometry"),
    case="lower",
)
