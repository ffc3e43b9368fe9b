from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="The Sum of Its Parts",
    opening=r"step \w+ must|[a-z] ?(?:->|→) ?[a-z](?:\n|$)",
    shape=Shape("101 rules", lines=(90, 115)),
    size=Size("rules", least=1, real=101, most=325),
    way=Approach(
        "events",
        "From finish to finish",
        "O(steps × rules)",
        "Leaps to the next moment at which a step ends, however long the steps take.",
    ),
    techniques=("topological order", "graph", "simulation"),
    parameters=(
        Parameter("workers", "Workers, you among them", {2: 5}, 1, 1_000),
        Parameter("base_seconds", "Seconds added to every step", {2: 60}, 0, 1_000_000_000),
    ),
    case="upper",
    examples=(Example(7, {"workers": 2, "base_seconds": 0}),),
)
