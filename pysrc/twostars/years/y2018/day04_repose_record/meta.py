from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Repose Record",
    opening=r"\[? ?\d{4}-\d\d-\d\d \d",
    shape=Shape("about 1,000 records", lines=(800, 1_400)),
    size=Size("shifts", least=2, real=265, most=10_000),
    way=Approach(
        "minute-table",
        "Table of minutes",
        "O(n log n)",
        "Sorts the records, and counts for each guard the naps that cover each minute.",
    ),
    techniques=("parsing", "sorting", "counting", "prefix sums"),
    case="lower",
)
