from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

COST = Limit(1_000_000, "A robot costs at most {} of a mineral.")
PLANS = Limit(20_000_000, "At most {} plans are tried for a blueprint.")

META = Meta(
    title="Not Enough Minerals",
    opening=r"(?i:blueprint \d)",
    shape=Shape("30 blueprints", lines=(30, 30)),
    size=Size("blueprints", least=3, real=30, most=1_000),
    way=Approach(
        "free-ore-bound",
        "Bound with free ore",
        "Exponential, heavily pruned",
        "Drops a plan that could not win even with free ore and a factory for each kind of robot.",
        kernel=True,
    ),
    techniques=("branch and bound", "depth-first search"),
    parameters=(Parameter("minutes", "Minutes to collect in", {1: 24, 2: 32}, 0, 40),),
    case="lower",
    limits=(COST, PLANS),
)
