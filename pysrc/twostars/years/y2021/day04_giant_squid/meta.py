from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Giant Squid",
    opening=r"\d+(?:(?: ?, ?\d+)+,?\n\d+ +\d+ |[\d, ]{380})",
    shape=Shape("100 draws, then 100 boards", lines=(501, 501), width=(280, 400)),
    size=Size("boards", least=1, real=100, most=2_000),
    way=Approach(
        "winning-turns",
        "Work out each winning turn",
        "O(draws + boards)",
        "A line is full on the turn of its latest number, and a board wins with its earliest line.",
    ),
    techniques=("simulation",),
)
