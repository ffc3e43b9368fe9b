from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

STEPS = Limit(500_000, "A run takes at most {} steps.")
BITS = Limit(4_096, "A register holds at most {} bits.")

META = Meta(
    title="Opening the Turing Lock",
    opening=r"(?:hlf|tpl|inc|jie|jio)\s+[ab]\b|jmp\s*[-+]?\d",
    shape=Shape(
        "some 48 instructions",
        lines=(28, 70),
        near=lambda lines: any(line[:3].lower() in ("hlf", "tpl", "jie", "jio") for line in lines),
    ),
    size=Size("triplings", least=1, real=8, most=400),
    way=Approach(
        "run-it",
        "Run the program",
        "O(steps)",
        "Runs each instruction, and each lap of a loop with the Collatz rule's shape as one step.",
    ),
    techniques=("virtual machine", "reverse engineering"),
    parameters=(Parameter("register_a", "What register a starts at", {1: 0, 2: 1}, 0, 10**9),),
    case="lower",
    limits=(STEPS, BITS),
)
