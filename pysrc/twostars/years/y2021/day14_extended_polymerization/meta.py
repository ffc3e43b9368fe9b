from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

LENGTH = Limit(20_000_000, "Building the polymer has room for at most {} elements.")

META = Meta(
    title="Extended Polymerization",
    opening=r"[A-Za-z]+\n[A-Za-z]{2} ?->",
    shape=Shape("a template of 20 elements and 100 rules", lines=(101, 101), width=(20, 20)),
    size=Size("elements", least=2, real=10, most=26),
    way=Approach(
        "counts",
        "Count the pairs",
        "O(rules × steps)",
        "Every copy of a pair grows alike, so only the number of each is kept.",
    ),
    techniques=("counting", "dynamic programming", "strings"),
    parameters=(Parameter("steps", "Steps of insertion", {1: 10, 2: 40}, 0, 5_000),),
    case="upper",
    growth=Growth("steps", 2, 40, lambda steps: {"steps": steps}),
    limits=(LENGTH,),
)
