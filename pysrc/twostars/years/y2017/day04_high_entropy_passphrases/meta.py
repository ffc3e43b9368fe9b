from twostars.spec import Approach, Meta, Shape, Size

# A short text with one of these words is English. A long one may have one by chance.
_ENGLISH = (
    r"(?=[a-z \n]{0,300}$)[a-z \n]*\b"
    r"(?:the|you|your|this|that|and|an|is|my|of|to|in|on|off|not|some|hello|input|text|test)\b"
)

META = Meta(
    title="High-Entropy Passphrases",
    opening=rf"(?!{_ENGLISH})[a-z]+(?: [a-z]+)+(?:\n[a-z ]*)*$",
    shape=Shape(
        "512 lines of 4 to 11 words",
        lines=(505, 520),
        width=(60, 90),
        near=lambda lines: max(line.count(" ") for line in lines) < 20,
    ),
    size=Size("passphrases", least=1, real=512, most=20_000),
    way=Approach(
        "sorted-letters",
        "Sorted letters in a set",
        "O(n)",
        "Anagrams are equal once their letters are sorted, and a set drops whatever is equal.",
    ),
    techniques=("sets", "sorting", "strings"),
)
