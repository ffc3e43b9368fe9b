from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Tuning Trouble",
    opening=r"(?:[a-z]{40,}(?:\n[a-z]*)+|[a-z]{4,})$",
    shape=Shape(
        "one line of 4,095 letters",
        lines=(1, 1),
        width=(4_090, 4_100),
        near=lambda lines: len(lines) == 1 or len(lines[-1]) < len(lines[0]),
    ),
    size=Size("letters", least=20, real=4_095, most=1_000_000),
    way=Approach(
        "last-seen",
        "Remember each letter's place",
        "O(n)",
        "Moves the window's start past the earlier copy of each letter that enters it.",
    ),
    techniques=("sliding window", "sets"),
    parameters=(Parameter("length", "Different letters in a marker", {1: 4, 2: 14}, 1, 26),),
)
