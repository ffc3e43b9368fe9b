from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

MINUTES = Limit(200_000, "The blizzards are followed for at most {} minutes.")

META = Meta(
    title="Blizzard Basin",
    opening=r"#+\.#+\n#[.<>^vV]+#\n",
    shape=Shape("a valley 100 to 150 wide and 20 to 35 deep", lines=(20, 40), width=(100, 155)),
    size=Size("columns", least=4, real=120, most=600),
    way=Approach(
        "bitboard",
        "Everywhere at once",
        "O(minutes × area / 64)",
        "Keeps all the places where you could be as the bits of one integer, as it does the winds.",
    ),
    techniques=("breadth-first search", "bit tricks", "grid"),
    case="lower",
    limits=(MINUTES,),
)
