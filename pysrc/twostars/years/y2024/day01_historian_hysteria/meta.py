from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Historian Hysteria",
    opening=r"\d+ \d+(?:\n\d+ \d|$)",
    shape=Shape("1,000 pairs of five-digit numbers", lines=(1_000, 1_000), width=(11, 11)),
    size=Size("pairs", least=2, real=1_000, most=50_000),
    way=Approach(
        "sort-and-count",
        "Sort, and count once",
        "O(n log n)",
        "Sorts both lists to pair them, and counts the right one in a single pass.",
    ),
    techniques=("sorting", "counting"),
)
