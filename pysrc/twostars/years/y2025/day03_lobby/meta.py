from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Lobby",
    opening=r"[1-9]{12,}(?:\n[1-9]|$)",
    shape=Shape(
        "200 banks of 100 digits",
        lines=(200, 200),
        width=(100, 100),
        test=lambda lines: lines[0].isdigit(),
    ),
    size=Size("banks", least=1, real=200, most=10_000),
    way=Approach(
        "greedy",
        "Best digit first",
        "O(digits × batteries)",
        "Takes the first of the highest digits that leave enough batteries after them.",
    ),
    techniques=("greedy", "strings"),
    parameters=(Parameter("batteries", "Batteries turned on in a bank", {1: 2, 2: 12}, 1, 100),),
)
