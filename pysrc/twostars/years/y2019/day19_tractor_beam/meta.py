from twostars.spec import Approach, Meta, Parameter, Size

from ..intcode.looks import LIMITS, OPENING, shape

META = Meta(
    title="Tractor Beam",
    opening=OPENING,
    shape=shape(19, "424", (900, 1_900)),
    size=Size("rows to the square", least=300, real=1_000, most=10_000),
    way=Approach(
        "along-the-edge",
        "Follow the beam's edge",
        "O(rows) runs",
        "Walks down the beam's left edge, and looks at the opposite corner of the square.",
        kernel=True,
    ),
    techniques=("virtual machine", "geometry"),
    parameters=(
        Parameter("area", "The side of the area that is scanned", {1: 50}, 1, 150),
        Parameter("side", "The side of the square that must fit", {2: 100}, 1, 1_000),
    ),
    indivisible=True,
    limits=LIMITS,
)
