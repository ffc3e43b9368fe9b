from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Universal Orbit Map",
    opening=r"\w+ ?\) ?\w+(?:\n|$)",
    shape=Shape("one to three thousand orbits", lines=(700, 3_200), width=(7, 7)),
    size=Size("orbits", least=4, real=1_800, most=20_000),
    way=Approach(
        "depths",
        "Depths from the centre",
        "O(n)",
        "Goes outwards from COM: each object has one orbit more than the one it circles.",
    ),
    techniques=("tree", "breadth-first search"),
)
