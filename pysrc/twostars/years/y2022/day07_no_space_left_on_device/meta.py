from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="No Space Left On Device",
    opening=r"\$ ?(?:cd|ls)\b",
    shape=Shape("some 1,000 lines of commands and listings", lines=(800, 1_250)),
    size=Size("directories", least=2, real=185, most=2_000),
    way=Approach(
        "children-first",
        "Add up, children first",
        "O(n)",
        "Goes through the directories from the last found to the first, adding each to its parent.",
    ),
    techniques=("tree", "parsing"),
    parameters=(
        Parameter("small", "Largest size that is counted", {1: 100_000}, 0, 10**12),
        Parameter("capacity", "Size of the disk", {2: 70_000_000}, 0, 10**12),
        Parameter("needed", "Free space that is needed", {2: 30_000_000}, 0, 10**12),
    ),
)
