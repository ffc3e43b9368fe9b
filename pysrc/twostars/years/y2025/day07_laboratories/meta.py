from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Laboratories",
    opening=r"[.^\n]*S[.^\n]*$",
    shape=Shape("142 rows of 141 cells", lines=(142, 142), width=(141, 141)),
    size=Size("rows of splitters", least=1, real=70, most=700),
    way=Approach(
        "row-by-row",
        "Row by row",
        "O(cells)",
        "Carries the number of timelines in each column down the manifold.",
    ),
    techniques=("dynamic programming", "grid", "counting"),
    case="upper",
)
