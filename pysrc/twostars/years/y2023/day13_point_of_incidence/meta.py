from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

SIDE = Limit(1_000, "A pattern's side has at most {} cells.")

META = Meta(
    title="Point of Incidence",
    opening=r"[.#]+(?:\n[.#]|$)",
    shape=Shape(
        "100 patterns of 7 to 17 rows and columns",
        lines=(1_050, 1_450),
        width=(17, 17),
        near=lambda lines: all(len(line) <= 25 for line in lines),
        grouped=True,
    ),
    size=Size("patterns", least=1, real=100, most=2_000),
    way=Approach(
        "count-flaws",
        "Count the flaws of each fold",
        "O(side²) a pattern",
        "Takes rows and columns as bits. The mirror has no flaw, and the smudged one exactly one.",
    ),
    techniques=("grid", "bit tricks"),
    limits=(SIDE,),
)
