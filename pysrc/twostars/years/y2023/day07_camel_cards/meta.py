from twostars.spec import Approach, Meta, Shape, Size


def _tie(lines: list[str]) -> str | None:
    if len({line[:5] for line in lines}) == len(set(lines)):
        return None
    return "A hand comes twice with different bids. The earlier one is given the lower rank."


META = Meta(
    title="Camel Cards",
    opening=r"[2-9TJQKA]{5} \d+(?:\n|$)",
    shape=Shape("1,000 hands, each with its bid", lines=(1_000, 1_000), width=(9, 10)),
    size=Size("hands", least=1, real=1_000, most=20_000),
    way=Approach(
        "sort",
        "Sort by counts, then cards",
        "O(n log n)",
        "A hand's counts of equal cards, largest first, already compare as the types do.",
    ),
    techniques=("sorting", "counting"),
    case="upper",
    notice=_tie,
)
