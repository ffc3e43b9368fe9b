from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

JUMPS = Limit(50_000_000_000, "A run makes at most {} jumps.")

META = Meta(
    title="A Maze of Twisty Trampolines, All Alike",
    opening=r"-?\d\n-?\d+(?:\n|$)",
    shape=Shape(
        "some 1,050 offsets, nearly all negative",
        lines=(950, 1_200),
        width=(4, 5),
        test=lambda lines: sum(line.startswith("-") for line in lines) > 0.9 * len(lines),
        near=lambda lines: sum(line.startswith("-") for line in lines) > 0.3 * len(lines),
    ),
    size=Size("offsets", least=2, real=1_060, most=5_000),
    way=Approach(
        "packed-blocks",
        "Settled offsets in blocks",
        "O(jumps / 5)",
        "Offsets that only flip between 2 and 3 are bits, and a table crosses 12 of them at once.",
        kernel=True,
    ),
    techniques=("simulation", "bit tricks"),
    limits=(JUMPS,),
)
