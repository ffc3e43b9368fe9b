from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STEPS = Limit(10_000_000, "To find where they repeat, the walkers share at most {} steps.")
PAIRINGS = Limit(2_000_000, "Bringing the ghosts' goals together takes at most {} pairings.")
IN_STEP = Limit(1_000_000_000, "Ghosts that walk together take at most {} steps.")

META = Meta(
    title="Haunted Wasteland",
    opening=r"(?:[LR]+\n)+\w+ ?= ?\(|[LR\n]{399}",
    shape=Shape("some 280 turns, then some 750 nodes", lines=(650, 850), width=(240, 330)),
    size=Size("nodes", least=12, real=750, most=7_500),
    way=Approach(
        "cycles",
        "Line up the cycles",
        "O(ghosts × nodes × turns)",
        "Finds each ghost's lead-in, period and goals, and solves for a step that suits them all.",
    ),
    techniques=("cycle", "Chinese remainder theorem", "graph"),
    case="upper",
    limits=(STEPS, PAIRINGS, IN_STEP),
)
