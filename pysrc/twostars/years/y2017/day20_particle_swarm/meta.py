from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

PARTICLES = Limit(20_000, "Part 2 takes at most {} particles.")
PAIRS = Limit(3_000_000, "At most {} pairs of particles move in one plane.")

META = Meta(
    title="Particle Swarm",
    opening=r"(?i:p ?= ?<)",
    shape=Shape("1,000 particles", lines=(990, 1_010)),
    size=Size("particles", least=3, real=1_000, most=10_000),
    way=Approach(
        "solve-for-time",
        "Solve for the time",
        "O(n²)",
        "A determinant rules out nearly every pair, and a quadratic gives the tick for the rest.",
        kernel=True,
    ),
    techniques=("geometry", "linear algebra", "simulation"),
    limits=(PARTICLES, PAIRS),
)
