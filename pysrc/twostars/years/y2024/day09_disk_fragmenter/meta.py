from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

DIGITS = Limit(1_000_000, "The disk map has at most {} digits.")

META = Meta(
    title="Disk Fragmenter",
    opening=r"\d+$|\d{40,}\n[\d\n]+$",
    shape=Shape(
        "one line of 19,999 digits",
        lines=(1, 1),
        width=(19_999, 19_999),
        near=lambda lines: len(lines) == 1 and len(lines[0]) > 10 and len(lines[0]) % 2 == 1,
    ),
    size=Size("files", least=3, real=10_000, most=200_000),
    way=Approach(
        "heaps",
        "Runs, and a heap for each size",
        "O(n log n)",
        "Moves runs of blocks at once, and finds the leftmost gap that fits on top of nine heaps.",
    ),
    techniques=("heap", "greedy", "simulation"),
    limits=(DIGITS,),
)
