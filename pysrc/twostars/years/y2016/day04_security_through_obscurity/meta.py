from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Security Through Obscurity",
    opening=r"(?:[a-zA-Z]+-)+\d+ ?\[",
    shape=Shape("some 1,000 rooms", lines=(850, 1_200)),
    size=Size("rooms", least=1, real=980, most=50_000),
    way=Approach(
        "true-checksum",
        "Build each checksum",
        "O(letters)",
        "Ranks a name's letters by count and then by alphabet, and compares the first five.",
    ),
    techniques=("strings", "counting", "sorting"),
    case="lower",
)
