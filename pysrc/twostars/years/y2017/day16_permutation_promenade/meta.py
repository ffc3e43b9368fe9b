from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

DANCED = Limit(500_000_000, "Dancing move by move stops after {} moves.")

META = Meta(
    title="Permutation Promenade",
    opening=r"(?i:s\d+|x\d+/\d+|p[a-z]/[a-z])(?:[,;\n]|$)",
    shape=Shape("one line of 10,000 moves", lines=(1, 1), width=(45_000, 52_000)),
    size=Size("moves", least=1, real=10_000, most=100_000),
    way=Approach(
        "two-permutations",
        "Square two permutations",
        "O(moves + log dances)",
        "Splits the dance into moves of places and swaps of names, and raises each to a power.",
    ),
    techniques=("permutations", "cycle"),
    case="lower",
    parameters=(
        Parameter("programs", "Programs in the line", {1: 16, 2: 16}, 1, 26),
        Parameter("dances", "Times that the dance is done", {2: 1_000_000_000}, 0, 10**15),
    ),
    examples=(Example(1, {"programs": 5, "dances": 2}),),
    limits=(DANCED,),
)
