from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BANKS = Limit(200, "There are at most {} banks.")
BLOCKS = Limit(10**18, "There are at most {} blocks.")
CYCLES = Limit(30_000_000, "The search for a repeat runs at most {} cycles.")
KEPT = Limit(500_000, "Keeping every state has room for at most {} states.")
_COUNTS = set(map(str, range(17)))

META = Meta(
    title="Memory Reallocation",
    opening=r"\d+(?: \d+)+$",
    shape=Shape(
        "one line of 16 numbers, none above 16",
        lines=(1, 1),
        width=(31, 47),
        test=lambda lines: lines[0].count(" ") == 15 and _COUNTS.issuperset(lines[0].split()),
        near=lambda lines: len(lines[0]) < 100 and max(map(len, lines[0].split())) < 3,
    ),
    size=Size("banks", least=3, real=16, most=24),
    way=Approach(
        "brent",
        "Brent's method",
        "O(cycles × banks), in O(banks) memory",
        "Keeps only the state of the latest power of two, and waits for that one to come again.",
        kernel=True,
    ),
    techniques=("cycle", "simulation"),
    limits=(BANKS, BLOCKS, CYCLES, KEPT),
)
