from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Rock Paper Scissors",
    opening=r"(?i:[ABC] [XYZ])(?:\n|$)",
    shape=Shape("2,500 rounds", lines=(2_500, 2_500), width=(3, 3)),
    size=Size("rounds", least=1, real=2_500, most=100_000),
    way=Approach(
        "modulo-3",
        "Count modulo 3",
        "O(n)",
        "Numbers the shapes so that each beats the one before it, round a circle.",
    ),
    techniques=("modular arithmetic",),
)
