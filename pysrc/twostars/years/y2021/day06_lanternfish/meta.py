from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Growth, Meta, Parameter, Shape, Size

FISH = Limit(5_000_000, "Keeping every fish has room for at most {} fish.")

META = Meta(
    title="Lanternfish",
    opening=NUMBER_LIST,
    shape=Shape(
        "one line of 300 timers",
        lines=(1, 1),
        width=(599, 599),
        test=lambda lines: sum(line.count(",") for line in lines) == 299,
    ),
    size=Size("fish", least=1, real=300, most=10_000),
    way=Approach(
        "counts",
        "Count by timer",
        "O(n + days)",
        "Fish with the same timer behave alike, so nine counts stand for the whole school.",
    ),
    techniques=("counting", "dynamic programming"),
    parameters=(Parameter("days", "Days that pass", {1: 80, 2: 256}, 0, 50_000),),
    growth=Growth("days", 8, 256, lambda days: {"days": days}),
    limits=(FISH,),
)
