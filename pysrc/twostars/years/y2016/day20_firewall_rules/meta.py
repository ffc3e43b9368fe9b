from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="Firewall Rules",
    opening=r"\d+-\d+(?:\n\d+-\d+(?:\n|$)|$)",
    shape=Shape(
        "some 1,000 ranges of numbers of up to ten digits",
        lines=(800, 1_300),
        width=(21, 21),
        near=lambda lines: len(lines[0]) <= 21,
    ),
    size=Size("ranges", least=2, real=1_000, most=100_000),
    way=Approach(
        "sweep",
        "Sort and sweep",
        "O(n log n)",
        "Takes the ranges lowest first, and notes the gaps that they leave.",
    ),
    techniques=("intervals", "sorting"),
    parameters=(
        Parameter("highest", "The highest address", dict.fromkeys((1, 2), 2**32 - 1), 0, 10**15),
    ),
    examples=(Example(3, {"highest": 9}),),
)
