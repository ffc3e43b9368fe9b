from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Four-Dimensional Adventure",
    opening=r"\(? ?[-+]?\d+(?: ?, ?[-+]?\d+){3} ?\)?,?(?:\n|$)",
    shape=Shape(
        "1,000 to 1,500 lines of four numbers",
        lines=(900, 1_700),
        test=lambda lines: lines[0].count(",") == 3,
    ),
    size=Size("points", least=2, real=1_250, most=50_000),
    way=Approach(
        "nearby-places",
        "Nearby places, union-find",
        "O(n log n)",
        "Looks up the 64 places ahead of each point, and merges the constellations that it finds.",
    ),
    parameters=(Parameter("max_distance", "Points this close are linked", {1: 3}, 0, 10),),
    parts=(1,),
    techniques=("union-find", "graph", "geometry"),
)
