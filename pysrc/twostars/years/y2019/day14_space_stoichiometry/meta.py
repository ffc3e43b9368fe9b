from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

BITS = Limit(256, "An amount of a chemical has at most {} bits.")

META = Meta(
    title="Space Stoichiometry",
    opening=r"\d+ \w+(?:, ?\d+ \w+)*(?: ?=>|,.{300})",
    shape=Shape("about 60 reactions", lines=(48, 72)),
    size=Size("reactions", least=2, real=60, most=1_000),
    way=Approach(
        "in-order",
        "Order each chemical once",
        "O(reactions × log fuel)",
        "Makes a chemical only when all that use it are settled, and bisects for the most fuel.",
    ),
    techniques=("topological order", "bisection", "graph"),
    parameters=(Parameter("ore", "Ore in the hold", {2: 10**12}, 0, 10**15),),
    case="upper",
    limits=(BITS,),
)
