from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BLOCKS = Limit(200_000, "Part 2 walks at most {} blocks.")

META = Meta(
    title="No Time for a Taxicab",
    opening=r"[LRlr]\d+(?:$|,\s?[LRlr]\d)",
    shape=Shape("one line of some 160 turns", lines=(1, 1), width=(480, 850)),
    size=Size("turns", least=5, real=160, most=10_000),
    way=Approach(
        "visited-set",
        "Remember each corner",
        "O(blocks)",
        "Walks a block at a time, and keeps the corners that it has passed in a set.",
    ),
    techniques=("simulation", "sets"),
    limits=(BLOCKS,),
)
