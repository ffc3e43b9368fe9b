from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

DEPTH = Limit(5_000, "A line leaves at most {} chunks open.")

META = Meta(
    title="Syntax Scoring",
    opening=r"[(\[{<][(){}<>\[\]\n]*$",
    shape=Shape("about 100 lines of brackets", lines=(86, 120), width=(100, 115)),
    size=Size("lines", least=2, real=100, most=2_000),
    way=Approach("stack", "Keep a stack", "O(n)", "Stacks the closing brackets that are owed."),
    techniques=("stack", "parsing"),
    limits=(DEPTH,),
)
