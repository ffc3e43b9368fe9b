from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

CUBES = Limit(100_000, "The bricks have at most {} cubes.")
DROPS = Limit(5_000, "Dropping the pile again for each brick takes at most {} bricks.")

META = Meta(
    title="Sand Slabs",
    opening=r"\d+ ?, ?\d+ ?, ?\d+ ?~",
    shape=Shape("some 1,300 bricks", lines=(1_100, 1_600), width=(15, 16)),
    size=Size("bricks", least=1, real=1_300, most=15_000),
    way=Approach(
        "dominators",
        "Find each brick's keystone",
        "O(bricks × height)",
        "Drops the bricks once, noting for each the nearest brick that it cannot stand without.",
    ),
    techniques=("simulation", "sorting", "tree", "graph"),
    limits=(CUBES, DROPS),
)
