from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

FIELDS = Limit(500, "Tickets have at most {} fields.")

META = Meta(
    title="Ticket Translation",
    opening=r"[^:\n]+: ?\d+ ?- ?\d",
    shape=Shape(
        "20 rules, your ticket and about 240 nearby ones",
        lines=(235, 300),
        test=lambda lines: len(lines) > 20 and lines[20].startswith("your"),
    ),
    size=Size("fields", least=2, real=20, most=200),
    way=Approach(
        "matching",
        "Bit sets and matching",
        "O(tickets × fields + fields³)",
        "Looks up all of a value's fields at once. A matching tells no order from one or several.",
    ),
    techniques=("matching", "intervals", "bit tricks"),
    case="lower",
    limits=(FIELDS,),
)
