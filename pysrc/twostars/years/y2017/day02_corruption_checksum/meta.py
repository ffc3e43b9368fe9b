from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

COLUMNS = Limit(1_000, "Part 2 takes rows of at most {} numbers.")


def _columns(lines: list[str]) -> list[int]:
    return [len(line.replace(",", " ").split()) for line in lines]


META = Meta(
    title="Corruption Checksum",
    opening=r"\d+(?:[, ]+\d+)+\n\d+(?:[, ]+\d+)*(?:\n|$)",
    shape=Shape(
        "16 rows of 16 numbers",
        lines=(16, 16),
        width=(48, 80),
        test=lambda lines: set(_columns(lines)) == {16},
        near=lambda lines: len(lines) < 100 and max(_columns(lines)) > 2,
    ),
    size=Size("rows", least=2, real=16, most=5_000),
    way=Approach(
        "every-pair",
        "Every pair of a sorted row",
        "O(rows × columns²)",
        "Sorts each row, so that a pair need be divided only one way round.",
    ),
    techniques=("sorting", "number theory"),
    limits=(COLUMNS,),
)
