from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Meta, Parameter, Shape, Size

ENTRIES = Limit(10_000, "Part 2 takes at most {} entries.")

META = Meta(
    title="Report Repair",
    opening=NUMBER_LIST,
    shape=Shape(
        "200 numbers of up to four digits, one to a line",
        lines=(200, 200),
        width=(4, 4),
        test=lambda lines: "".join(lines).isdigit(),
    ),
    size=Size("entries", least=5, real=200, most=2_000),
    way=Approach(
        "rising-lookup",
        "Lookup in rising order",
        "O(n), then O(n²) at worst",
        "Looks the last entry up in a hash table, and starts only from entries small enough.",
    ),
    techniques=("hashing", "sorting"),
    parameters=(Parameter("target", "What the entries add up to", {1: 2020, 2: 2020}, 0, 10**15),),
    limits=(ENTRIES,),
)
