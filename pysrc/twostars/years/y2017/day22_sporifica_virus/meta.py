from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

TILES = Limit(32_768, "The map and the carrier's way cover at most {} tiles of 64 × 64 nodes.")
KEPT = Limit(5_000_000, "A dictionary keeps at most {} nodes.")

META = Meta(
    title="Sporifica Virus",
    opening=r"[.#]+(?:\n[.#]|$)",
    shape=Shape(
        "a square of 25 nodes a side",
        lines=(25, 25),
        width=(25, 25),
        near=lambda lines: len(lines) == len(lines[0]),
        family="small square of #",
    ),
    size=Size("nodes a side", least=3, real=25, most=251),
    way=Approach(
        "tiles",
        "A byte for each node",
        "O(bursts)",
        "Keeps the grid in tiles of bytes, which are added wherever the carrier goes.",
        kernel=True,
    ),
    techniques=("simulation", "grid", "cellular automaton"),
    parameters=(Parameter("bursts", "Bursts of activity", {1: 10_000, 2: 10_000_000}, 0, 10**9),),
    growth=Growth("bursts", 1_000, 10_000_000, lambda bursts: {"bursts": bursts}),
    limits=(TILES, KEPT),
)
