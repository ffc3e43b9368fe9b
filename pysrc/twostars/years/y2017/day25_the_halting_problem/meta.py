from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STEPS = Limit(4_000_000_000, "The machine runs at most {} steps.")
SLOTS = Limit(2**27, "The tape has at most {} slots.")
WATCHED = Limit(500_000_000, "Watch keeps copies of at most {} slots.")

META = Meta(
    title="The Halting Problem",
    opening=r"(?i:begin in state)",
    shape=Shape("six states", lines=(56, 56)),
    size=Size("steps", least=10, real=12_500_000, most=125_000_000),
    way=Approach(
        "growing-tape",
        "A tape of bytes",
        "O(steps)",
        "Looks up one packed rule for each step, and doubles the tape when the head runs off it.",
        kernel=True,
    ),
    techniques=("simulation", "parsing"),
    parts=(1,),
    limits=(STEPS, SLOTS, WATCHED),
)
