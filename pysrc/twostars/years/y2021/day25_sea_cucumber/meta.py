from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STEPS = Limit(100_000, "The herds are followed for at most {} steps.")

META = Meta(
    title="Sea Cucumber",
    opening=r"[.\n]*[>v][.>v]*(?:\n[.>v]+(?:\n|$)|$)",
    shape=Shape("137 rows of 139 cells", lines=(130, 145), width=(130, 145)),
    size=Size("rows", least=3, real=137, most=500),
    way=Approach(
        "bitboards",
        "A whole herd at once",
        "O(steps × cells / 30)",
        "Keeps each herd as one large integer, so that a shift moves all its members.",
    ),
    techniques=("cellular automaton", "bit tricks", "grid"),
    parts=(1,),
    case="lower",
    limits=(STEPS,),
)
