from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Matchsticks",
    opening=r'"(?:[^"\\\n]|\\.)*"(?:\n|$)',
    shape=Shape(
        "300 strings in quotes",
        lines=(300, 300),
        test=lambda lines: any("\\" in line for line in lines),
        near=lambda lines: any(line.islower() for line in lines),
    ),
    size=Size("strings", least=2, real=300, most=30_000),
    way=Approach(
        "escapes",
        "Count the escapes",
        "O(n)",
        "Only quotes and escapes make the lengths differ, so no string is built.",
    ),
    techniques=("strings", "parsing"),
)
