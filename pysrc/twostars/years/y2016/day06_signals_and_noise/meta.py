from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Signals and Noise",
    opening=r"[a-z]+\n[a-z]+(?:\n|$)",
    shape=Shape(
        "some 600 lines of eight letters",
        lines=(480, 720),
        width=(8, 8),
        near=lambda lines: len(lines[0]) <= 8 < len(lines),
    ),
    size=Size("copies of each letter", least=2, real=23, most=2_000),
    way=Approach(
        "column-counts",
        "Count each column",
        "O(letters)",
        "Counts the letters down each column, and takes the most or the least common.",
    ),
    techniques=("counting", "strings"),
    case="lower",
)
