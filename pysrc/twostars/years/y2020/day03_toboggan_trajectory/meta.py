from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Toboggan Trajectory",
    opening=r"[.#]+(?:\n|$)",
    shape=Shape("323 rows of 31 squares", lines=(323, 323), width=(31, 31)),
    size=Size("rows", least=3, real=323, most=10_000),
    way=Approach(
        "wrap-around",
        "Wrap around",
        "O(rows)",
        "Looks at one square in each row, at its column modulo the width.",
    ),
    techniques=("grid", "modular arithmetic"),
    parameters=(
        Parameter("right", "Squares to the right in each move", {1: 3}, 0, 1_000_000),
        Parameter("down", "Squares down in each move", {1: 1}, 1, 1_000_000),
    ),
)
