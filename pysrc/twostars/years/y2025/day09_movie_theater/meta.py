from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

TILES = Limit(5_000, "There are at most {} red tiles.")

META = Meta(
    title="Movie Theater",
    opening=r"(-?\d+) ?, ?(-?\d+)\n(?:\1 ?, ?-?\d+|-?\d+ ?, ?\2)(?:\n|$)",
    shape=Shape("some 496 tiles, with coordinates of up to five digits", (480, 512), (10, 12)),
    size=Size("red tiles", least=8, real=496, most=TILES.most),
    way=Approach(
        "sweep",
        "Sweep down from each corner",
        "O(n²) row searches",
        "Squeezes the floor, then follows how wide a rectangle can stay as it grows downwards.",
    ),
    techniques=("coordinate compression", "flood fill", "geometry"),
    limits=(TILES,),
)
