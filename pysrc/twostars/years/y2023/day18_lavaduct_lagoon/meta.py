from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

PATCHES = Limit(
    5_000_000,
    "A flood, which a trench needs if it meets itself or does not turn after every move, "
    "covers at most {} patches.",
)
DRAWN = Limit(10**15, "The step-through draws a lagoon that spans at most {} metres.")

META = Meta(
    title="Lavaduct Lagoon",
    opening=r"(?i:[URDL]) \d+ ?\( ?#",
    shape=Shape("some 700 moves", lines=(500, 900), width=(13, 15)),
    size=Size("moves, roughly", least=4, real=700, most=10_000),
    way=Approach(
        "shoelace",
        "Shoelace formula",
        "O(n log n)",
        "Checks that the trench never meets itself, and takes the area from its corners alone.",
    ),
    techniques=("geometry", "flood fill", "coordinate compression"),
    limits=(PATCHES, DRAWN),
)
