from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="A Maze of Twisty Little Cubicles",
    opening=r"\d+\.?$",
    shape=Shape(
        "one number of four digits",
        lines=(1, 1),
        test=lambda lines: len(lines[0].rstrip(".")) == 4,
        near=lambda lines: False,  # at a length at which that is asked
        family="four digits",
    ),
    size=Size("digits", least=3, real=4, most=9),
    way=Approach(
        "breadth-first",
        "Breadth-first search",
        "O(squares reached)",
        "Spreads from the start, and works out each wall only on meeting it.",
    ),
    techniques=("breadth-first search", "bit tricks"),
    parameters=(
        Parameter("target_x", "The target's column", {1: 31}, 0, 1_000_000),
        Parameter("target_y", "The target's row", {1: 39}, 0, 1_000_000),
        Parameter("steps", "Steps that may be taken", {2: 50}, 0, 1_000_000),
    ),
)
