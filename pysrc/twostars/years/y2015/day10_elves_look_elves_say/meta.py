from twostars.limits import Limit
from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

DIGITS = Limit(100, "The sequence starts with at most {} digits.")
PIECE = Limit(10_000, "A piece that does not split has at most {} digits.")
STRING = Limit(50_000_000, "Writing the sequence out has room for at most {} digits.")

META = Meta(
    title="Elves Look, Elves Say",
    opening=r"\d{1,100}\.?$",
    shape=Shape(
        "ten digits from 1 to 3",
        lines=(1, 1),
        width=(10, 10),
        test=lambda lines: not lines[0].strip("123"),
        near=lambda lines: not lines[0].strip("123"),
    ),
    size=Size("digits", least=1, real=10, most=42),
    way=Approach(
        "elements",
        "Count the elements",
        "O(rounds)",
        "Splits the digits into pieces that never touch again, and counts each kind of piece.",
    ),
    techniques=("counting", "memo", "strings"),
    parameters=(
        Parameter("rounds", "Times that the digits are read out", {1: 40, 2: 50}, 0, 5_000),
    ),
    growth=Growth("rounds", 5, 50, lambda rounds: {"rounds": rounds}),
    limits=(DIGITS, PIECE, STRING),
)
