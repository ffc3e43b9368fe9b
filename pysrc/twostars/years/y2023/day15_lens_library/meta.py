from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Lens Library",
    opening=r"[a-z]+(?:-|=\d)(?:[,;\s]+[a-z]+(?:-[,;\s]|=\d|-$)|[,;]?$)",
    shape=Shape("one line of 4,000 steps", lines=(1, 1), width=(21_000, 25_000)),
    size=Size("steps", least=1, real=4_000, most=100_000),
    way=Approach(
        "dictionaries",
        "A dictionary for each box",
        "O(n)",
        "A dictionary keeps its keys in order of arrival, even when their values change.",
    ),
    techniques=("hashing", "simulation"),
    case="lower",
)
