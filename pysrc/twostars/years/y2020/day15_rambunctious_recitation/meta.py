from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Growth, Meta, Parameter, Shape, Size

STARTERS = Limit(10_000, "There are at most {} starting numbers.")


def _is_no_table(lines: list[str]) -> bool:
    return lines[0][0] in "[(" or all(line[-1] in ",;" or line.isdigit() for line in lines[:-1])


META = Meta(
    title="Rambunctious Recitation",
    opening=NUMBER_LIST,
    shape=Shape(
        "one line of six or seven small numbers",
        lines=(1, 1),
        width=(11, 24),
        test=lambda lines: (
            5 <= lines[0].count(",") <= 7 and "0" in lines[0].replace(" ", "").split(",")
        ),
        near=_is_no_table,
    ),
    size=Size("starting numbers", least=2, real=7, most=1_000),
    way=Approach(
        "table-with-bitset",
        "Table with a bitset",
        "O(turns)",
        "A bit for each number tells that it is new without a wait for the table's memory.",
        kernel=True,
    ),
    techniques=("simulation", "bit tricks"),
    parameters=(
        Parameter(
            "turns", "The turn whose number is wanted", {1: 2020, 2: 30_000_000}, 1, 400_000_000
        ),
    ),
    growth=Growth("turns", 1_000, 30_000_000, lambda turns: {"turns": turns}),
    limits=(STARTERS,),
)
