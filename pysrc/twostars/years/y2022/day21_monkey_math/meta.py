from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BITS = Limit(3_000, "A monkey's number has at most {} bits.")

META = Meta(
    title="Monkey Math",
    opening=r"(?i:[a-z]+ ?: ?(?:-?\d+|[a-z]+ ?[-+*/] ?[a-z]+)\n[a-z]+ ?:)",
    shape=Shape("2,000 to 3,000 monkeys", lines=(1_500, 3_300), width=(17, 17)),
    size=Size("monkeys, roughly", least=5, real=2_200, most=50_000),
    way=Approach(
        "algebra",
        "Carry the unknown along",
        "O(monkeys)",
        "Lets each monkey that depends on you yell a formula, and solves the root's equation.",
    ),
    techniques=("tree", "topological order", "linear algebra"),
    case="lower",
    limits=(BITS, "Your number is not multiplied by itself."),
)
