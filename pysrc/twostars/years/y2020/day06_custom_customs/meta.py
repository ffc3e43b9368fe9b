from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Custom Customs",
    opening=r"[a-z]+(?:\n|$)",
    shape=Shape(
        "about 1,700 lines of up to 26 letters",
        lines=(1_400, 2_000),
        width=(24, 26),
        near=lambda lines: all(len(set(line)) == len(line) for line in lines),
        grouped=True,
    ),
    size=Size("people", least=1, real=1_700, most=30_000),
    way=Approach(
        "sets",
        "Union and intersection",
        "O(n)",
        "Takes each person's answers as a set, and joins or intersects the sets of a group.",
    ),
    techniques=("sets",),
)
