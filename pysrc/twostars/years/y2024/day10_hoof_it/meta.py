from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Hoof It",
    opening=r"[\d.]+\n[\d.\n]+$",
    shape=Shape(
        "a square of 40 to 60 rows of digits",
        lines=(36, 64),
        width=(36, 64),
        test=lambda lines: len(lines) == len(lines[0]),
        near=lambda lines: (
            len(lines) < 2 * len(lines[0]) and set("0123456789") <= set("".join(lines))
        ),
    ),
    size=Size("rows", least=4, real=55, most=600),
    way=Approach(
        "level-by-level",
        "Climb a level at a time",
        "O(cells)",
        "Carries from each trailhead the number of trails that reach each cell of a height.",
    ),
    techniques=("grid", "dynamic programming", "counting"),
)
