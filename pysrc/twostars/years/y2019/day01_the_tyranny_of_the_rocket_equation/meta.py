import re

from twostars.spec import NUMBER_LIST, Approach, Meta, Shape, Size

META = Meta(
    title="The Tyranny of the Rocket Equation",
    opening=NUMBER_LIST,
    shape=Shape(
        "100 masses of five or six digits",
        lines=(100, 100),
        width=(6, 6),
        test=lambda lines: all(len(line) >= 5 and line.isdigit() for line in lines),
        near=lambda lines: 5 <= max(map(len, re.findall(r"\d+|$", " ".join(lines)))) <= 6,
    ),
    size=Size("modules", least=1, real=100, most=10_000),
    way=Approach(
        "thirds",
        "Fuel for the fuel",
        "O(n log mass)",
        "Applies the formula to its own result, for each module, until nothing is left.",
    ),
    techniques=("simulation", "recursion"),
)
