from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

CHARACTERS = Limit(2_000, "The line has at most {} characters.")


def _spaces(lines: list[str]) -> str | None:
    spaced = ", " in lines[0]
    return (
        "Part 2 hashes the spaces after the commas too. Real inputs have none." if spaced else None
    )


META = Meta(
    title="Knot Hash",
    opening=r"\d{1,3}(?: ?, ?\d{1,3})+$|AoC \d+$",  # any other text needs the puzzle named
    shape=Shape(
        "one line of 16 lengths",
        lines=(1, 1),
        width=(40, 63),
        test=lambda lines: lines[0].count(",") == 15 and lines[0].replace(",", "").isdigit(),
        near=lambda lines: lines[0].count(",") < 50,
    ),
    size=Size("lengths", least=2, real=16, most=400),
    way=Approach(
        "in-place",
        "Reverse in place",
        "O(rounds × lengths × marks)",
        "Swaps marks from both ends of each stretch inwards, with indices that go round the ring.",
        kernel=True,
    ),
    techniques=("hashing", "simulation", "modular arithmetic"),
    parameters=(Parameter("marks", "Marks on the ring", {1: 256}, 2, 256),),
    examples=(Example(1, {"marks": 5}),),
    notice=_spaces,
    limits=(CHARACTERS,),
)
