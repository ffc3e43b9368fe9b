from twostars.limits import Limit
from twostars.spec import Approach, Example, Growth, Meta, Parameter, Shape, Size

SIDE = Limit(400, "A garden's side is at most {} plots.")
WALK = Limit(
    1_000, "Unless the garden is square with a border free of rocks, part 2 takes at most {} steps."
)
UNEVEN = Limit(1_000, "Distances must grow regularly within {} gardens.")
PLOTS = Limit(5_000_000, "A search plot by plot reaches at most {} plots.")

META = Meta(
    title="Step Counter",
    opening=r"[.#S]+(?:\n[.#S]+)*$",
    shape=Shape("a square of 131 rows", lines=(131, 131), width=(131, 131)),
    size=Size("rocks", least=1, real=2_000, most=2_400),
    way=Approach(
        "count-gardens",
        "Count whole gardens",
        "O(side³) bit operations, whatever the steps",
        "Searches the few gardens that differ, and counts how often each comes again.",
    ),
    techniques=("breadth-first search", "grid", "counting", "bit tricks"),
    parameters=(Parameter("steps", "Steps to take", {1: 64, 2: 26_501_365}, 0, 10**15),),
    growth=Growth("steps", least=8, real=26_501_365, params=lambda steps: {"steps": steps}),
    examples=(Example(11, {"steps": 6}),),
    limits=(SIDE, WALK, UNEVEN, PLOTS),
)
