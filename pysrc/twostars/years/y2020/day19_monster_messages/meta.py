from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Monster Messages",
    opening=r"""\d+ ?: ?(?:\d|["']\S|[a-zA-Z]\b)""",
    shape=Shape(
        "some 130 rules, then hundreds of messages",
        lines=(400, 750),
        test=lambda lines: lines[-1].isalpha(),
    ),
    size=Size("messages", least=1, real=450, most=10_000),
    way=Approach(
        "word-lists",
        "Word lists",
        "O(length)",
        "Lists the words of rules 42 and 31, and looks up each piece of a message.",
    ),
    limits=(
        "Where the rules lack the shape of real ones, a message has at most 5,000 letters, and its "
        "length times the number of symbols in the rules is at most 2,000,000.",
    ),
)
