from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Bathroom Security",
    opening=r"[UDLR]+(?:\n[UDLR]|$)|[udlr]+(?:\n[udlr]|$)",
    shape=Shape("five lines of some 500 moves", lines=(5, 5), width=(400, 700)),
    size=Size("moves to a line", least=2, real=550, most=20_000),
    way=Approach(
        "move-table",
        "A table of moves",
        "O(moves)",
        "Works out once where each move leads from each button, whatever the keypad's shape.",
    ),
    techniques=("simulation", "grid"),
    case="upper",
)
