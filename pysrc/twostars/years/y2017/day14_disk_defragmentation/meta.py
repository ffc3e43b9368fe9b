from twostars.spec import EIGHT_LETTERS, ONE_WORD, Approach, Example, Growth, Meta, Parameter, Size

META = Meta(
    title="Disk Defragmentation",
    opening=ONE_WORD,
    shape=EIGHT_LETTERS,
    size=Size("letters", least=2, real=8, most=80),
    way=Approach(
        "flood",
        "Hash, then flood",
        "O(rows)",
        "Ties a knot hash for each row, then spreads from each used square not yet reached.",
        kernel=True,
    ),
    techniques=("hashing", "flood fill", "grid"),
    parameters=(Parameter("rows", "Rows of the disk", {1: 128, 2: 128}, 1, 10_000),),
    growth=Growth("rows", 4, 128, lambda rows: {"rows": rows}),
    examples=(Example(1, {}, "flqrgnkx"),),
)
