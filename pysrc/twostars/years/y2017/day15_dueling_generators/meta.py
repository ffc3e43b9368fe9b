from twostars.spec import Approach, Growth, Meta, Parameter, Shape, Size

META = Meta(
    title="Dueling Generators",
    opening=r"(?i:generator a starts)",
    shape=Shape("two lines, one for each generator", lines=(2, 2)),
    size=Size("digits", least=1, real=3, most=9),
    way=Approach(
        "folding",
        "Fold, and never branch",
        "O(pairs)",
        "Takes each remainder by a shift and an addition, and keeps multiples without a jump.",
        kernel=True,
    ),
    techniques=("modular arithmetic", "bit tricks", "simulation"),
    parameters=(
        Parameter("pairs", "Pairs that the judge sees", {1: 40_000_000, 2: 5_000_000}, 0, 2**31),
    ),
    growth=Growth("pairs", 1_000, 5_000_000, lambda pairs: {"pairs": pairs}),
    long_run={"pairs": 200_000_000},
)
