from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="RAM Run",
    opening=r"\d{1,3},\d{1,3}\n\d{1,3},\d{1,3}(?:\n|$)",
    shape=Shape("3,450 pairs of numbers up to 70", lines=(3_400, 3_500), width=(5, 5)),
    size=Size("bytes", least=1_100, real=3_450, most=5_000),
    way=Approach(
        "union-find",
        "Join the bytes into walls",
        "O(bytes)",
        "Joins each byte to those it touches, until one wall links the two sides of the way.",
    ),
    techniques=("grid", "breadth-first search", "union-find", "bisection"),
    parameters=(
        Parameter("side", "Cells along each side", {1: 71, 2: 71}, 2, 1_000),
        Parameter("fallen", "Bytes that have fallen", {1: 1_024}, 0, 1_000_000),
    ),
    examples=(Example(25, {"side": 7, "fallen": 12}),),
)
