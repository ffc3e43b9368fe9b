from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

SQUARES = Limit(40_000, "The cave has at most {} squares.")
UNITS = Limit(1_000, "The cave has at most {} units.")

META = Meta(
    title="Beverage Bandits",
    opening=r"[#.GE]+(?:\n[#.GE]|$)",
    shape=Shape(
        "a cave of 32 rows and 32 columns, with walls all round",
        lines=(32, 32),
        width=(32, 32),
        test=lambda lines: lines[0] == lines[-1] == "#" * 32,
    ),
    size=Size("squares a side", least=5, real=32, most=102),
    way=Approach(
        "one-search",
        "One search a turn",
        "O(√hit points × rounds × units × squares)",
        "Carries the first step along, stops at the nearest enemy, and skips equivalent powers.",
        kernel=True,
    ),
    techniques=("simulation", "breadth-first search", "grid"),
    parameters=(
        Parameter(
            "hit_points", "Hit points that each unit starts with", {1: 200, 2: 200}, 1, 10_000
        ),
        Parameter("goblin_power", "Attack power of the goblins", {1: 3, 2: 3}, 1, 10_000),
        Parameter(
            "elf_power", "Attack power of the elves; in part 2, the least", {1: 3, 2: 4}, 1, 10_000
        ),
    ),
    case="upper",
    limits=(SQUARES, UNITS),
)
