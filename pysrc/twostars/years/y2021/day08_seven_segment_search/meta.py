from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Seven Segment Search",
    opening=r"(?:[a-gA-G]{2,7} +){5}",
    shape=Shape("200 displays", lines=(200, 200), width=(80, 92)),
    size=Size("displays", least=1, real=200, most=5_000),
    way=Approach(
        "frequencies",
        "Count each wire",
        "O(n)",
        "Knows a wire by how many of the ten digits light it, and by whether the 4 does.",
    ),
    techniques=("counting", "sets"),
    case="lower",
)
