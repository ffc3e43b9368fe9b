from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Printing Department",
    opening=r"[.\n]*@[.@]*(?:\n[.@]|$)",
    shape=Shape("a square of some 137 rows", lines=(130, 145), width=(130, 145)),
    size=Size("rows", least=3, real=137, most=1_000),
    way=Approach(
        "wave-by-wave",
        "Follow the waves",
        "O(cells)",
        "Keeps each roll's count of neighbours, and looks again only where a roll has just gone.",
    ),
    techniques=("grid", "simulation", "breadth-first search"),
    parameters=(Parameter("crowd", "Neighbours that block a roll", {1: 4, 2: 4}, 0, 9),),
)
