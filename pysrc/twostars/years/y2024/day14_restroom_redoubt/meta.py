from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="Restroom Redoubt",
    opening=r"[pP] ?= ?\d+ ?, ?\d+ ?[vV] ?=",
    shape=Shape("500 robots", lines=(480, 520), width=(15, 21)),
    size=Size("robots", least=420, real=500, most=600),
    way=Approach(
        "axis-by-axis",
        "One axis at a time",
        "O(robots × (width + height))",
        "Finds when the columns bunch and when the rows do, and joins the two by their remainders.",
    ),
    techniques=("modular arithmetic", "Chinese remainder theorem", "simulation"),
    parameters=(
        Parameter("width", "Tiles across the room", {1: 101, 2: 101}, 1, 1_000),
        Parameter("height", "Tiles down the room", {1: 103, 2: 103}, 1, 1_000),
        Parameter("seconds", "Seconds that pass", {1: 100}, 0, 10**9),
    ),
    examples=(Example(12, {"width": 11, "height": 7}),),
)
