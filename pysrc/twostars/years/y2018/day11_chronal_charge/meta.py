from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

META = Meta(
    title="Chronal Charge",
    opening=r"(?:your puzzle input \w+:? )?\d+\.?$",
    shape=Shape(
        "one number of four digits",
        lines=(1, 1),
        test=lambda lines: len(lines[0].rpartition(" ")[2].rstrip(".")) == 4,
        family="four digits",
    ),
    size=Size("digits", least=2, real=4, most=40),
    way=Approach(
        "ceilings",
        "Summed areas with ceilings",
        "O(side²) for each size searched",
        "Skips a size when the best of its quarters could not add up to the record.",
        kernel=True,
    ),
    techniques=("prefix sums", "branch and bound", "grid"),
    case="lower",
    parameters=(
        Parameter("side", "Cells along a side of the grid", {1: 300, 2: 300}, 1, 5_000),
        Parameter("square", "Cells along a side of the square", {1: 3}, 1, 5_000),
    ),
    growth=Growth("cells a side", 10, 300, lambda side: {"side": side}),
)
