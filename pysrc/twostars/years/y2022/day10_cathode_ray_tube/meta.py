from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Cathode-Ray Tube",
    opening=r"(?i:noop(?:\n|$)|addx )",
    shape=Shape(
        "some 140 instructions, the first of which keeps the sprite near the beam",
        lines=(128, 155),
        width=(7, 8),
        test=lambda lines: len(lines[0]) <= len("addx 1"),
    ),
    size=Size("letters", least=8, real=8, most=8),
    way=Approach(
        "cycle-by-cycle",
        "List the register by cycle",
        "O(n)",
        "Writes down the register once for each cycle, and reads both answers off that list.",
    ),
    techniques=("virtual machine", "reading letters"),
)
