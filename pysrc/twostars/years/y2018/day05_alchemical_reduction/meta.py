from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Alchemical Reduction",
    opening=r"[A-Za-z]+$",
    shape=Shape(
        "one line of 50,000 letters",
        lines=(1, 1),
        test=lambda lines: len(lines[0]) == 50_000 and lines[0][:100].isalpha(),
        near=lambda lines: not lines[0].islower(),
    ),
    size=Size("units", least=4, real=50_000, most=1_000_000),
    way=Approach(
        "joins",
        "React once, then the joins",
        "O(types × n)",
        "Takes each type out of the reacted polymer, and looks only where the pieces meet.",
    ),
    techniques=("stack", "strings"),
)
