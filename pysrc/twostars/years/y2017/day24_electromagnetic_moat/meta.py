from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

COMPONENTS = Limit(1_000, "There are at most {} components.")
PINS = Limit(1_000_000_000, "A port has at most {} pins.")
TRIES = Limit(2_000_000_000, "The search tries a component at most {} times.")
BRIDGES = Limit(100_000_000, "Building every bridge stops after {} bridges.")

META = Meta(
    title="Electromagnetic Moat",
    opening=r"\d+ ?/ ?\d+(?:\n|$)",
    shape=Shape("some 55 components", lines=(50, 60), width=(5, 5)),
    size=Size("components", least=2, real=57, most=570),
    way=Approach(
        "doubles-first",
        "Take doubles at once",
        "Exponential in the loops",
        "Backtracks over the other components, and takes those with equal ports on sight.",
        kernel=True,
    ),
    techniques=("backtracking", "depth-first search", "graph"),
    limits=(COMPONENTS, PINS, TRIES, BRIDGES),
)
