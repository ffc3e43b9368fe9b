from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

PAIRED = Limit(50_000, "Going pair by pair takes at most {} galaxies.")

META = Meta(
    title="Cosmic Expansion",
    opening=r"[.#]+(?:\n[.#]|$)",
    shape=Shape(
        "a square of 140 rows, nearly empty",
        lines=(140, 140),
        width=(140, 140),
        near=lambda lines: 4 * sum(line.count("#") for line in lines) <= sum(map(len, lines)),
    ),
    size=Size("rows", least=4, real=140, most=1_400),
    way=Approach(
        "by-axis",
        "Count the pairs that cross each line",
        "O(cells)",
        "A row is crossed by every pair with one galaxy above it and one below; columns likewise.",
    ),
    techniques=("counting", "prefix sums", "grid"),
    parameters=(Parameter("growth", "What an empty line grows to", {2: 1_000_000}, 1, 10**18),),
    examples=(Example(10, {"growth": 100}),),
    limits=(PAIRED,),
)
