from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Squares With Three Sides",
    opening=r"\d+ \d+ \d+(?:\n\d+ \d+ \d+(?:\n|$)|$)",
    shape=Shape("some 1,800 rows of three numbers below 1,000", (1_400, 2_200), width=(11, 11)),
    size=Size("rows", least=3, real=1_800, most=100_000),
    way=Approach(
        "longest-side",
        "Test the longest side",
        "O(n)",
        "Three sides close if the longest is less than half of their sum.",
    ),
    techniques=("geometry", "counting"),
)
