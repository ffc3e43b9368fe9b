from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Rain Risk",
    opening=r"[NSEWLRF] ?\d+(?:[\s,]|$)",
    shape=Shape("650 to 900 instructions, one to a line", lines=(650, 900), width=(3, 5)),
    size=Size("instructions", least=1, real=780, most=100_000),
    way=Approach(
        "vectors",
        "Turning a vector",
        "O(instructions)",
        "One vector is the heading in part 1 and the waypoint in part 2.",
    ),
    techniques=("geometry", "simulation"),
    parameters=(
        Parameter("waypoint_east", "How far east the waypoint starts", {2: 10}, -(10**9), 10**9),
        Parameter("waypoint_north", "How far north the waypoint starts", {2: 1}, -(10**9), 10**9),
    ),
    case="upper",
    limits=("Turns are multiples of 90 degrees.",),
)
