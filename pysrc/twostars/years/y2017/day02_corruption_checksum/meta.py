from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

COLUMNS = Limit(1_000, "Part 2 takes rows of at most {} numbers.")

META = Meta(
    title="Corruption Checksum",
    opening=r"\d+(?: \d+)+\n\d+(?: \d+)*(?:\n|$)",
    shape=Shape(
        "16 rows of 16 numbers",
        lines=(16, 16),
        width=(48, 80),
        test=lambda lines: all(line.count(" ") == 15 for line in lines),
        near=lambda lines: len(lines) < 100 and max(line.count(" ") for line in lines) > 1,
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
