from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

STEPS = Limit(200_000, "A program runs for at most {} instructions.")
GUESSES = Limit(200_000, "The search by digits tries at most {} values of A.")
BLIND = Limit(
    300_000,
    "Unless the program is one loop that shifts A once, prints once and carries nothing over in "
    "B or C, values of A are tried in turn, for at most {} instructions.",
)

META = Meta(
    title="Chronospatial Computer",
    opening=r"(?i:register a) ?:",
    shape=Shape("three registers and a program of 16 numbers", lines=(4, 4), width=(36, 60)),
    size=Size("octal digits in A", least=1, real=9, most=100),
    way=Approach(
        "digit-by-digit",
        "Build A from its top digit",
        "O(8 × length) when few digits fit",
        "Matches the output from its end, a digit of A at a time, and backs out of dead ends.",
    ),
    techniques=("virtual machine", "reverse engineering", "backtracking"),
    limits=(STEPS, GUESSES, BLIND),
)
