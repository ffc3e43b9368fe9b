from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

PIXELS = Limit(10_000_000, "The image grows to at most {} pixels.")

META = Meta(
    title="Trench Map",
    opening=r"[.#]{60}",
    shape=Shape(
        "a rule of 512 pixels, then a square of 100",
        lines=(101, 101),
        width=(512, 512),
        near=lambda lines: len(set(map(len, lines))) > 1,
    ),
    size=Size("rows", least=1, real=100, most=1_000),
    way=Approach(
        "sliding",
        "Slide a window",
        "O(steps × pixels)",
        "Keeps the nine pixels as bits, and reads only the three that come into view.",
        kernel=True,
    ),
    techniques=("cellular automaton", "grid", "sliding window"),
    parameters=(Parameter("steps", "Enhancements", {1: 2, 2: 50}, 0, 1_000),),
    limits=(PIXELS,),
)
