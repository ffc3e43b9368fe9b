from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

COPIED = Limit(5_000_000, "Markers that do not nest are expanded by copying at most {} characters.")
BITS = Limit(3_000, "The number of copies of a letter has at most {} bits.")

META = Meta(
    title="Explosives in Cyberspace",
    opening=r"[A-Za-z\s]*\(\d+x\d+\)|[A-Z]+$",
    shape=Shape(
        "one line of some 1,000 markers",
        lines=(1, 1),
        width=(7_000, 22_000),
        test=lambda lines: "(" in lines[0],
        near=lambda lines: any("(" in line for line in lines),
    ),
    size=Size("markers", least=1, real=1_000, most=100_000),
    way=Approach(
        "weights",
        "Count the copies",
        "O(n)",
        "Keeps a stack of the markers in force, and so knows how often each stretch will come.",
    ),
    techniques=("parsing", "stack"),
    limits=(COPIED, BITS),
)
