from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

LETTERS = Limit(5_000, "Unless the rules are like real ones, a message has at most {} letters.")
ITEMS = Limit(2_000_000, "With unusual rules, their size times a message's length is at most {}.")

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
    techniques=("grammar", "parsing", "sets"),
    limits=(LETTERS, ITEMS),
)
