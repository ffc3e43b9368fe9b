from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

ASTEROIDS = Limit(10_000, "The map has at most {} asteroids.")
CELLS = Limit(250_000, "The map has at most {} cells.")

META = Meta(
    title="Monitoring Station",
    opening=r"[.#]+(?:\n|$)",
    shape=Shape(
        "a square of 21 to 50 cells a side",
        lines=(21, 50),
        width=(21, 50),
        test=lambda lines: len(lines) == len(lines[0]),
        near=lambda lines: len(lines) <= 2 * len(lines[0]),
        family="small square of #",
    ),
    size=Size("cells a side", least=21, real=33, most=120),
    way=Approach(
        "headings",
        "Headings in lowest terms",
        "O(asteroids² + cells)",
        "Asteroids hide each other just when their offsets reduce to the same step.",
    ),
    techniques=("geometry", "number theory", "sorting", "sets"),
    parameters=(Parameter("shot", "The shot that is asked about", {2: 200}, 1, 10_000),),
    limits=(ASTEROIDS, CELLS),
)
