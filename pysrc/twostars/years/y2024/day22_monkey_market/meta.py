from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Meta, Parameter, Shape, Size

STEPS = Limit(500_000_000, "All buyers together make at most {} secrets.")

META = Meta(
    title="Monkey Market",
    opening=NUMBER_LIST,
    shape=Shape("some 2,000 numbers of six to eight digits", lines=(1_400, 2_600), width=(8, 8)),
    size=Size("buyers", least=1, real=2_000, most=20_000),
    way=Approach(
        "one-table",
        "One table for all sequences",
        "O(buyers × secrets)",
        "Reads the last four changes as a number in base 19, and adds each first sale to a table.",
        kernel=True,
    ),
    techniques=("simulation", "sliding window", "bit tricks"),
    parameters=(
        Parameter("secrets", "New secrets for each buyer", {1: 2_000, 2: 2_000}, 4, 10**6),
    ),
    long_run={"secrets": 200_000},
    limits=(STEPS,),
)
