from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Cafeteria",
    opening=r"\d+ ?- ?\d+\n\d+(?: ?- ?\d+)?(?:\n|$)",
    shape=Shape(
        "some 180 ranges, then 1,000 IDs",
        lines=(1_150, 1_220),
        width=(29, 33),
        near=lambda lines: len(lines) < 400 or "-" not in lines[-1],
    ),
    size=Size("ranges", least=1, real=185, most=10_000),
    way=Approach(
        "merge",
        "Merge, then bisect",
        "O(n log n)",
        "Sorts the ranges and joins those that touch, so that no ID lies in two.",
    ),
    techniques=("intervals", "sorting", "bisection"),
)
