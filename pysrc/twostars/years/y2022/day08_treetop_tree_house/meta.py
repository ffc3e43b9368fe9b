from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Treetop Tree House",
    opening=r"\d{400}|\d{2,}(?:\n\d*)+$",
    shape=Shape(
        "99 rows of 99 heights",
        lines=(99, 99),
        width=(99, 99),
        near=lambda lines: len(lines) == len(lines[0]),
    ),
    size=Size("rows", least=3, real=99, most=1_000),
    way=Approach(
        "sweep",
        "Sweep each line",
        "O(cells)",
        "Goes along each row and column both ways, remembering the trees that can block a view.",
    ),
    techniques=("grid", "stack"),
)
