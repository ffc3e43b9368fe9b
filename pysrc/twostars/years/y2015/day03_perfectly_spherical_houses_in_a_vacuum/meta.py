from twostars.spec import Approach, Meta, Shape, Size


def _leaves_the_row(lines: list[str]) -> bool:
    return any("^" in line or "v" in line for line in lines)


META = Meta(
    title="Perfectly Spherical Houses in a Vacuum",
    opening=r"[\^vV<>]+(?:\n|$)",
    shape=Shape(
        "one line of 8,192 arrows",
        lines=(1, 1),
        width=(8_192, 8_192),
        test=_leaves_the_row,
        near=_leaves_the_row,
    ),
    size=Size("moves", least=2, real=8_192, most=1_000_000),
    way=Approach("set", "A set of houses", "O(n)", "Sums the moves, and keeps each place once."),
    techniques=("sets", "prefix sums"),
    case="lower",
)
