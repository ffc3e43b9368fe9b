from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

PAIRS = Limit(15, "There are at most {} pairs of a generator and its microchip.")


def _notice(lines: list[str]) -> str | None:
    if any("elerium" in line or "dilithium" in line for line in lines):
        return "The input has part 2's elements already. Part 2 adds its extra pairs all the same."
    return None


META = Meta(
    title="Radioisotope Thermoelectric Generators",
    opening=r"(?i:the first floor)",
    shape=Shape(
        "four floors and five pairs",
        lines=(4, 4),
        test=lambda lines: 4 <= " ".join(lines).count("generator") <= 7,
    ),
    size=Size("pairs", least=2, real=5, most=13),
    way=Approach(
        "nameless-pairs",
        "Forget the names",
        "O(safe layouts)",
        "Searches breadth first, and takes layouts that differ only in names for the same.",
        kernel=True,
    ),
    techniques=("breadth-first search", "bit tricks"),
    case="lower",
    parameters=(Parameter("extra", "Pairs added on the first floor", {2: 2}, 0, 14),),
    notice=_notice,
    limits=(PAIRS,),
)
