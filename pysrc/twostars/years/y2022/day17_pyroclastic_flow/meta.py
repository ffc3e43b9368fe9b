from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

PUSHES = Limit(3_000_000, "Unless the top of the tower repeats, at most {} jets are followed.")

META = Meta(
    title="Pyroclastic Flow",
    opening=r"[<>]+(?:\n[<>]|$)",
    shape=Shape("one line of 10,091 jets", lines=(1, 1), width=(10_000, 10_200)),
    size=Size("jets", least=20, real=10_091, most=101_000),
    way=Approach(
        "proven-cycle",
        "Skip whole cycles",
        "O(rocks until the top repeats)",
        "Waits until the rock, the jet and every row that rocks have reached are as they were.",
    ),
    techniques=("simulation", "cycle", "bit tricks"),
    parameters=(Parameter("rocks", "Rocks to drop", {1: 2_022, 2: 10**12}, 0, 10**15),),
    limits=(PUSHES,),
)
