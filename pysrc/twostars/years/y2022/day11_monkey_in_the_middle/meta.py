from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

TURNS = Limit(10_000, "Part 1 allows at most {} turns (rounds × monkeys).")

META = Meta(
    title="Monkey in the Middle",
    opening=r"(?i:monkey) \d",
    shape=Shape("eight monkeys", lines=(48, 48)),
    size=Size("items", least=8, real=36, most=400),
    way=Approach(
        "item-cycles",
        "Follow each item to its cycle",
        "O(items × cycle)",
        "Items never affect each other, and each soon repeats its way among the monkeys.",
    ),
    techniques=("modular arithmetic", "cycle", "simulation"),
    parameters=(Parameter("rounds", "Rounds that are played", {1: 20, 2: 10_000}, 0, 200_000),),
    growth=Growth("rounds", 20, 10_000, lambda rounds: {"rounds": rounds}),
    limits=(TURNS,),
)
