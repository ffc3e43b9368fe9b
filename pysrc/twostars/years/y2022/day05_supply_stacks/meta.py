from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Supply Stacks",
    opening=r"\[[A-Za-z]\]",
    shape=Shape("nine stacks, then some 500 moves", lines=(490, 530), width=(35, 35)),
    size=Size("moves", least=1, real=502, most=20_000),
    way=Approach(
        "slices",
        "Move slices",
        "O(moves × crates)",
        "Cuts the crates off one stack at once, and turns them over if they go one by one.",
    ),
    techniques=("parsing", "stack", "simulation"),
    keep_spaces=True,
)
