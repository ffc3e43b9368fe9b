from twostars.spec import EIGHT_LETTERS, Approach, Example, Meta, Size

META = Meta(
    title="Corporate Policy",
    opening=r"[a-zA-Z]{8}$",
    shape=EIGHT_LETTERS,
    size=Size("letters", least=8, real=8, most=8),
    way=Approach(
        "prefixes",
        "Letter by letter",
        "some hundreds of prefixes",
        "Spells passwords in order, and drops a prefix that leaves too few letters for the rules.",
    ),
    techniques=("backtracking", "strings"),
    examples=(Example(1, {}, "abcdefgh"), Example(1, {}, "ghijklmn")),
)
