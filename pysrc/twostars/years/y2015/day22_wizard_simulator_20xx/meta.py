from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

FIGHTS = Limit(500_000, "The search looks at no more than {} positions.")

META = Meta(
    title="Wizard Simulator 20XX",
    opening=r"(?i:hit\s+points\s*:)",
    shape=Shape(
        "two lines, for a boss with 30 hit points or more",
        lines=(2, 2),
        test=lambda lines: lines[0][-2:].isdigit() and lines[0][-2:] >= "30",
    ),
    size=Size("hit points", least=8, real=60, most=90),
    way=Approach(
        "cheapest-first",
        "Cheapest first",
        "O(positions × log positions)",
        "A* by mana spent, which prices the boss's remaining hit points at the best rate there is.",
    ),
    techniques=("A*", "Dijkstra", "simulation"),
    parameters=(
        Parameter("hit_points", "Your hit points", {1: 50, 2: 50}, 1, 10_000),
        Parameter("mana", "Your mana", {1: 500, 2: 500}, 0, 1_000_000),
    ),
    examples=(Example(2, {"hit_points": 10, "mana": 250}),),
    limits=(FIGHTS,),
)
