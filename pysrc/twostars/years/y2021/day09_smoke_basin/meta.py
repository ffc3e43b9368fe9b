from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Smoke Basin",
    opening=r"\d{2,}(?:\n\d+)*$",
    shape=Shape(
        "100 rows of 100 heights, some of them 0",
        lines=(100, 100),
        width=(100, 100),
        test=lambda lines: any("0" in line for line in lines),
        near=lambda lines: len(lines) > 1 and any("9" in line for line in lines),
    ),
    size=Size("rows", least=5, real=100, most=400),
    way=Approach("flood", "Flood each basin", "O(cells)", "Spreads uphill from each low point."),
    techniques=("grid", "flood fill"),
)
