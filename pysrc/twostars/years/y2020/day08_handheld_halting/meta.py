from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Handheld Halting",
    opening=r"(?:acc|jmp|nop) ?[-+]? ?\d",
    shape=Shape("600 to 700 instructions", lines=(560, 720)),
    size=Size("instructions", least=4, real=630, most=20_000),
    way=Approach(
        "reachability",
        "Reachability",
        "O(n)",
        "Marks the lines that lead to the end, then finds the flip that lands on one of them.",
    ),
    techniques=("virtual machine", "graph", "cycle"),
    case="lower",
)
