from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

SPRINGS = Limit(2_000, "A row, once unfolded, has at most {} springs.")
FILLINGS = Limit(1_000_000_000, "Trying every filling takes at most {} fillings.")
CALLS = Limit(1_000_000_000, "The recursion without a memo makes at most {} calls.")
DEPTH = Limit(200, "The recursions take rows of at most {} groups.")

META = Meta(
    title="Hot Springs",
    opening=r"[.#?]+ \d",
    shape=Shape("1,000 rows of up to 20 springs", lines=(1_000, 1_000), width=(28, 34)),
    size=Size("rows", least=1, real=1_000, most=10_000),
    way=Approach(
        "automaton",
        "Count in an automaton",
        "O(springs × states)",
        "Reads a row once, and counts the fillings that have got to each place in the pattern.",
    ),
    techniques=("dynamic programming", "memo", "recursion", "bit tricks"),
    parameters=(Parameter("copies", "Copies in an unfolded row", {2: 5}, 1, 50),),
    limits=(SPRINGS, FILLINGS, CALLS, DEPTH),
)
