from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Example, Meta, Parameter, Shape, Size

CONTAINERS = Limit(2_000, "There are at most {} containers.")
SUBSETS = Limit(30, "Trying every choice takes at most {} containers.")

META = Meta(
    title="No Such Thing as Too Much",
    opening=rf"(?!\d+$){NUMBER_LIST}",  # a lone number is far likelier another puzzle
    shape=Shape(
        "20 sizes of container",
        lines=(20, 20),
        width=(2, 2),
        near=lambda lines: len(lines) < 26 and all(len(line) <= 3 for line in lines),
    ),
    size=Size("containers", least=4, real=20, most=CONTAINERS.most),
    way=Approach(
        "by-volume",
        "Count by volume",
        "O(n × litres)",
        "Takes in one container at a time, and keeps the number of ways to hold each volume.",
    ),
    techniques=("dynamic programming", "counting"),
    parameters=(Parameter("litres", "Litres of eggnog", {1: 150, 2: 150}, 1, 10_000),),
    examples=(Example(5, {"litres": 25}),),
    limits=(CONTAINERS, SUBSETS),
)
