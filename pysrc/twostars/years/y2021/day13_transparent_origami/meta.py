from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

AREA = Limit(100_000, "The folded picture has at most {} cells.")
FOLDS = Limit(200, "There are at most {} folds.")

META = Meta(
    title="Transparent Origami",
    opening=r"\d+ ?, ?\d+\n(?:\d+ ?, ?\d+(?:\n|$)|(?i:fold))",
    shape=Shape(
        "some 850 dots, then 12 folds",
        lines=(600, 1_150),
        width=(16, 16),
        near=lambda lines: any(line.lower().startswith("fold") for line in lines),
    ),
    size=Size("folds", least=2, real=12, most=120),
    way=Approach("mirror", "Mirror the dots", "O(dots × folds)", "Keeps only a set of the dots."),
    techniques=("sets", "reading letters"),
    limits=(AREA, FOLDS),
)
