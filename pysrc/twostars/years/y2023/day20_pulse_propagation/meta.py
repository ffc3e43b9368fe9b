from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

BURST = Limit(50_000, "One press of the button sends at most {} pulses.")
PULSES = Limit(
    5_000_000,
    "Only separate binary counters behind one conjunction can be read off the wiring. "
    "Pressing the button instead follows at most {} pulses.",
)

META = Meta(
    title="Pulse Propagation",
    opening=r"(?:[%&] ?\w+|broadcaster) ?->",
    shape=Shape("58 modules", lines=(54, 62), width=(26, 45)),
    size=Size("flip-flops to a counter", least=4, real=12, most=20),
    way=Approach(
        "read-the-counters",
        "Read the counters",
        "O(wires)",
        "Checks that the circuit is a set of binary counters, and reads each period off its wires.",
    ),
    techniques=("simulation", "reverse engineering", "cycle", "number theory"),
    parameters=(Parameter("presses", "Presses of the button", {1: 1_000}, 0, 50_000),),
    case="lower",
    limits=(BURST, PULSES),
)
