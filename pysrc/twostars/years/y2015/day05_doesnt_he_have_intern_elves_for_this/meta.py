from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Doesn't He Have Intern-Elves For This?",
    opening=r"[a-z]+(?:\n|$)",
    shape=Shape(
        "1,000 strings of 16 letters",
        lines=(1_000, 1_000),
        width=(16, 16),
        near=lambda lines: 2 * sum(len(line) == 16 for line in lines) > len(lines),
    ),
    size=Size("strings", least=1, real=1_000, most=100_000),
    way=Approach(
        "patterns",
        "A pattern for each rule",
        "O(n × length²)",
        "Each rule is a regular expression; back-references find the repeats.",
    ),
    techniques=("strings",),
)
