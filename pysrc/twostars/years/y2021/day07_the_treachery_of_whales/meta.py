from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Meta, Shape, Size

MOVES = Limit(200_000_000, "Trying every position prices at most {} moves.")


def _crabs(lines: list[str]) -> bool:
    """Real inputs begin as an Intcode program does, but none of their numbers is negative."""
    return all(line.count(",") == 999 and "-" not in line for line in lines)


META = Meta(
    title="The Treachery of Whales",
    opening=NUMBER_LIST,
    shape=Shape("one line of 1,000 positions", lines=(1, 1), width=(3_700, 4_100), test=_crabs),
    size=Size("crabs", least=2, real=1_000, most=10_000),
    way=Approach(
        "averages",
        "Median and mean",
        "O(n log n)",
        "The best position is the median in part 1, and next to the mean in part 2.",
    ),
    techniques=("sorting",),
    limits=(MOVES,),
)
