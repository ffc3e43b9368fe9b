from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="Two-Factor Authentication",
    opening=r"(?i:rect \d|rotate (?:row|column) )",
    shape=Shape("some 170 instructions", lines=(100, 260)),
    size=Size("letters", least=1, real=10, most=10),
    way=Approach(
        "screen",
        "Run the screen",
        "O(instructions × pixels changed)",
        "Carries out each instruction on rows of pixels, then matches their shapes with a font.",
    ),
    techniques=("simulation", "grid", "reading letters"),
    parameters=(
        Parameter("width", "Pixels across", {1: 50, 2: 50}, 1, 150),
        Parameter("height", "Pixels down", {1: 6, 2: 6}, 1, 150),
    ),
    examples=(Example(4, {"width": 7, "height": 3}),),
)
