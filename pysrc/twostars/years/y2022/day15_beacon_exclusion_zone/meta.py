from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

SENSORS = Limit(1_000, "There are at most {} sensors.")

META = Meta(
    title="Beacon Exclusion Zone",
    opening=r"(?i:sensor at)",
    shape=Shape("20 to 40 sensors, millions apart", lines=(18, 45), width=(68, 80)),
    size=Size("sensors", least=4, real=30, most=1_000),
    way=Approach(
        "edges",
        "Sweep between the edges",
        "O(n² log n)",
        "Turns the diamonds into squares, and looks once at each strip between two of their edges.",
    ),
    techniques=("intervals", "geometry", "coordinate compression"),
    parameters=(
        Parameter("row", "Row that is counted", {1: 2_000_000}, -(10**9), 10**9),
        Parameter("most", "Largest coordinate of the beacon", {2: 4_000_000}, 0, 10**9),
    ),
    examples=(Example(14, {"row": 10, "most": 20}),),
    limits=(SENSORS,),
)
