from twostars.spec import NUMBER_LIST, Approach, Meta, Parameter, Shape, Size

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
    case="lower",
    parameters=(Parameter("target", "What the entries add up to", {1: 2020, 2: 2020}, 0, 10**15),),
    limits=("Part 2 takes at most 10,000 entries.",),
)
