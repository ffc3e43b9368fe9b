from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

GROUPS = Limit(1_000, "There are at most {} groups.")
WORK = Limit(2_000_000_000, "Battles take at most {} steps; past 64 bits, an attack is 100.")
ORDERS = Limit(1_024, "Equal initiatives leave at most {} orders of attack.")
ROUNDS = Limit(200_000, "A battle to watch has at most {} rounds.")

META = Meta(
    title="Immune System Simulator 20XX",
    opening=r"(?:immune ?system|infection) ?:?\s\d",
    shape=Shape("two armies of 10 groups each", lines=(22, 22)),
    size=Size("groups in each army", least=1, real=10, most=100),
    way=Approach(
        "kept-targets",
        "Keep the targets",
        "O(boosts × rounds × groups), mostly",
        "Chooses again only when the order of power changes, and skips boosts that change nothing.",
        kernel=True,
    ),
    case="lower",
    parameters=(Parameter("boost", "Extra damage for the immune system", {1: 0}, 0, 10**9),),
    techniques=("simulation", "sorting", "parsing"),
    limits=(GROUPS, WORK, ORDERS, ROUNDS),
)
