from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STEPS = Limit(20_000_000, "The path has at most {} steps.")

META = Meta(
    title="Monkey Map",
    opening=r"[.#]+\n[.#]+\n",
    shape=Shape("a net of 200 rows, then a long path", lines=(201, 201), width=(5_000, 6_200)),
    size=Size("moves", least=1, real=2_001, most=50_000),
    way=Approach(
        "fold",
        "Fold the net",
        "O(tiles + steps)",
        "Rolls a cube over the net to learn which edges meet, whatever the net and its size.",
    ),
    techniques=("simulation", "geometry", "grid"),
    case="upper",
    keep_spaces=True,
    limits=(STEPS,),
)
