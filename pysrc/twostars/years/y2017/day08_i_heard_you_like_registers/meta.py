from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="I Heard You Like Registers",
    opening=r"\w+ (?i:inc|dec) [-+]?\d+ (?i:if) ",
    shape=Shape("1,000 instructions", lines=(1_000, 1_000)),
    size=Size("instructions", least=3, real=1_000, most=50_000),
    way=Approach(
        "run",
        "Run the list",
        "O(n)",
        "Keeps the registers in a dict, and looks each comparison up in a table.",
    ),
    techniques=("simulation", "virtual machine"),
)
