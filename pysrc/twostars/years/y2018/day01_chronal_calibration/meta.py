from twostars.spec import NUMBER_LIST, Approach, Meta, Shape, Size

META = Meta(
    title="Chronal Calibration",
    opening=NUMBER_LIST,
    shape=Shape(
        "about 1,000 lines, each a number with its sign",
        lines=(850, 1_250),
        test=lambda lines: all(line[0] in "+-" and line[1:].isdigit() for line in lines[:20]),
    ),
    size=Size("changes", least=2, real=1_000, most=50_000),
    way=Approach(
        "remainders",
        "Equal remainders",
        "O(n log n)",
        "Makes one pass, and works out which of its frequencies drifts onto another first.",
    ),
    techniques=("modular arithmetic", "sorting", "sets"),
)
