from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Example, Meta, Parameter, Shape, Size

IN_RUNS = Limit(5_000_000, "The runs that make the invalid number hold at most {} numbers in all.")

META = Meta(
    title="Encoding Error",
    opening=NUMBER_LIST,
    shape=Shape(
        "1,000 numbers that grow to about 15 digits, one to a line",
        lines=(1_000, 1_000),
        width=(10, 20),
        test=lambda lines: "".join(lines).strip("01").isdigit(),
        near=lambda lines: not any(line[0] == "0" for line in lines if line[1:].isdigit()),
    ),
    size=Size("numbers", least=26, real=1_000, most=10_000),
    way=Approach(
        "counted-window",
        "Counted window",
        "O(n × preamble), then O(n)",
        "Looks partners up in a table of counts, and a run's start in a table of running totals.",
    ),
    techniques=("sliding window", "prefix sums", "hashing"),
    parameters=(
        Parameter("preamble", "How many earlier numbers a sum may use", {1: 25, 2: 25}, 2, 10_000),
    ),
    examples=(Example(20, {"preamble": 5}),),
    limits=(IN_RUNS,),
)
