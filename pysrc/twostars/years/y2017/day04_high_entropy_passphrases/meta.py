from twostars.spec import Approach, Meta, Shape, Size

_ENGLISH = {"the", "you", "your", "this", "that", "is", "my", "of", "to", "on", "off"}

META = Meta(
    title="High-Entropy Passphrases",
    opening=r"[a-z]+(?: [a-z]+)+(?:\n[a-z ]*)*$",
    shape=Shape(
        "512 lines of 4 to 11 words",
        lines=(505, 520),
        width=(60, 90),
        near=lambda lines: _ENGLISH.isdisjoint(" ".join(lines[:3]).split()),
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
