from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

SKIPPED = Limit(1_000_000_000, "Part 1 skips at most {} recipes.")

META = Meta(
    title="Chocolate Charts",
    opening=r"(?:your puzzle input \w+:? )?\d+\.?$",
    shape=Shape(
        "one number of six digits",
        lines=(1, 1),
        test=lambda lines: len(lines[0].rpartition(" ")[2].rstrip(".")) == 6,
        family="six digits",
    ),
    size=Size("digits", least=1, real=6, most=8),
    way=Approach(
        "byte-batches",
        "Bytes in batches",
        "O(recipes)",
        "Makes a batch of scores with no branch on their sum, then probes it for the digits.",
        kernel=True,
    ),
    techniques=("simulation", "strings"),
    case="lower",
    parameters=(
        Parameter("scores", "Scores to read out", {1: 10}, 1, 100_000),
        Parameter(
            "limit", "Recipes to search before giving up", {2: 1_000_000_000}, 2, 8_000_000_000
        ),
    ),
    limits=(
        SKIPPED,
        "Part 2 gives up at its limit, since nothing shows whether the digits will ever appear.",
    ),
)
