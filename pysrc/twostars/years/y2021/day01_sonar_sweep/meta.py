from twostars.spec import NUMBER_LIST, Approach, Meta, Shape, Size

META = Meta(
    title="Sonar Sweep",
    opening=NUMBER_LIST,
    shape=Shape(
        "2,000 depths below 30,000",
        lines=(2_000, 2_000),
        width=(3, 5),
        test=lambda lines: all(len(line) < 5 or line < "30000" for line in lines),
    ),
    size=Size("depths", least=4, real=2_000, most=20_000),
    way=Approach(
        "compare-ends",
        "Compare the ends",
        "O(n)",
        "Compares the depth that enters a window with the one that leaves it, and adds nothing up.",
    ),
    techniques=("sliding window",),
)
