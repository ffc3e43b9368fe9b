from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Docking Data",
    opening=r"mask ?=|mem ?\[",
    shape=Shape("about 100 masks in 480 to 650 lines", lines=(480, 650)),
    size=Size("lines", least=2, real=560, most=20_000),
    way=Approach(
        "count-overlaps",
        "Count overlaps",
        "O(writes² / word size), while few overlap",
        "Takes the writes backwards, and counts the addresses of each that no later one reaches.",
    ),
    case="lower",
    limits=(
        "The program has at most 50,000 lines. Part 2 takes masks of any width, but gives up "
        "after 3 billion steps, which are enough for 400 random writes with 30 floating bits.",
    ),
)
