from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Inverse Captcha",
    opening=r"\d{2,}$",
    shape=Shape("one line of some 2,100 digits", lines=(1, 1), width=(1_900, 2_300)),
    size=Size("digits", least=2, real=2_100, most=200_000),
    way=Approach(
        "turned-copy",
        "Beside a turned copy",
        "O(n)",
        "Lays the digits beside a copy that starts further round, and compares them in pairs.",
    ),
    techniques=("strings", "modular arithmetic"),
)
