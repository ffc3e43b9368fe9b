from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

NUMBERS = Limit(2_000, "Part 2 pairs at most {} numbers.")

META = Meta(
    title="Snailfish",
    opening=r"(?:\[ ?)+\d+ ?, ?(?:\[|\d+ ?\])",
    shape=Shape("100 nested pairs", lines=(100, 100), width=(40, 61)),
    size=Size("numbers", least=2, real=100, most=1_000),
    way=Approach(
        "slots",
        "A tree in 32 slots",
        "O(n²) sums",
        "Gives every possible leaf a fixed slot, so that nothing is ever inserted or removed.",
        kernel=True,
    ),
    techniques=("tree", "parsing", "simulation"),
    limits=(NUMBERS,),
)
