from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BOX = Limit(2_000_000, "With its gaps closed up, the droplet's box holds at most {} cells.")
WAVES = Limit(20_000, "Steam spreads for at most {} steps.")

META = Meta(
    title="Boiling Boulders",
    opening=r"-?\d+ ?, ?-?\d+ ?, ?-?\d+(?:\n|$)",
    shape=Shape("2,000 to 3,000 cubes, with coordinates up to 21", (1_800, 3_200), (7, 8)),
    size=Size("cubes across", least=3, real=21, most=60),
    way=Approach(
        "bitboard",
        "The whole box at once",
        "O(cells × steps / 64)",
        "Keeps the box as the bits of one integer, so that six shifts spread all the steam.",
    ),
    techniques=("flood fill", "bit tricks", "geometry"),
    limits=(BOX, WAVES),
)
