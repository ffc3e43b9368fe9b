from twostars.spec import Approach, Meta, Shape, Size

WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _has_words(lines: list[str]) -> bool:
    return 4 * sum(any(word in line.lower() for word in WORDS) for line in lines) > len(lines)


META = Meta(
    title="Trebuchet?!",
    opening=rf"(?=[\d\n]*[a-z])(?![nsewlrf]\d+\n[nsewlrf]\d+(?:\n|$))"
    rf"[a-z]*(?:\d|{'|'.join(WORDS)})[a-z\d\n]*$",
    shape=Shape(
        "1,000 lines of letters and digits, with many digits spelled out",
        lines=(990, 1_010),
        width=(35, 70),
        test=_has_words,
        near=lambda lines: max(map(len, lines), default=0) < 200,
    ),
    size=Size("lines", least=1, real=1_000, most=50_000),
    way=Approach(
        "both-ends",
        "Look from both ends",
        "O(characters)",
        "Finds the first digit and the last each by itself, so that they may share letters.",
    ),
    techniques=("strings", "parsing"),
    case="lower",
)
