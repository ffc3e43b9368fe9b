from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

MOVES = Limit(100_000_000, "Scoring follows at most {} seconds, summed over the reindeer.")

META = Meta(
    title="Reindeer Olympics",
    opening=r"\w+ (?i:can fly) ",
    shape=Shape("nine reindeer", lines=(9, 9)),
    size=Size("reindeer", least=2, real=9, most=1_000),
    way=Approach(
        "cycles",
        "Whole cycles, then each second",
        "O(n × seconds)",
        "A division gives the distance. The points need the leader of every second.",
    ),
    techniques=("simulation", "modular arithmetic"),
    parameters=(Parameter("seconds", "Length of the race", {1: 2503, 2: 2503}, 1, 10_000_000),),
    examples=(Example(2, {"seconds": 1_000}),),
    limits=(MOVES,),
)
