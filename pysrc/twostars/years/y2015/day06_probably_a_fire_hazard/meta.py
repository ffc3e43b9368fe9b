from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

ORDERS = Limit(20_000, "There are at most {} instructions.")

META = Meta(
    title="Probably a Fire Hazard",
    opening=r"(?i:turn o(?:n|ff)|toggle) \d",
    shape=Shape("300 instructions", lines=(300, 300)),
    size=Size("instructions", least=1, real=300, most=3_000),
    way=Approach(
        "blocks",
        "Blocks of lights",
        "O(n × min(n, side)²)",
        "Cuts the grid along every rectangle's edges, and keeps one number for each block.",
        kernel=True,
    ),
    techniques=("coordinate compression", "grid"),
    limits=(ORDERS,),
)
