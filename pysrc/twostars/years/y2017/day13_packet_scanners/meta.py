from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

TRIED = Limit(50_000_000, "The search tries at most {} delays.")

META = Meta(
    title="Packet Scanners",
    opening=r"\d+ ?: ?\d+(?:\n\d+ ?: ?\d+(?:\n|$)|$)",
    shape=Shape("some 43 layers", lines=(40, 48), width=(5, 7)),
    size=Size("layers", least=2, real=43, most=1_000),
    way=Approach(
        "wheel",
        "A wheel of safe remainders",
        "O(remainders × layers)",
        "Takes the scanners by period, and keeps only the remainders that get past all so far.",
    ),
    techniques=("modular arithmetic", "Chinese remainder theorem"),
    limits=(TRIED,),
)
