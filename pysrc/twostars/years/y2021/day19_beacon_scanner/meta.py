from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

SCANNERS = Limit(400, "There are at most {} scanners.")
BEACONS = Limit(100, "A scanner reports at most {} beacons.")
LIKENESSES = Limit(5_000, "Two scanners are compared by at most {} pairs of equal distances.")

META = Meta(
    title="Beacon Scanner",
    opening=r"-+ ?scanner ?\d",
    shape=Shape("20 to 45 scanners of some 26 beacons", lines=(500, 1_300), width=(17, 19)),
    size=Size("scanners", least=2, real=32, most=400),
    way=Approach(
        "distances",
        "Compare distances",
        "O(scanners² × beacons²)",
        "Distances survive turning and shifting, so they tell which scanners and beacons to try.",
    ),
    techniques=("geometry", "hashing", "breadth-first search"),
    case="lower",
    limits=(SCANNERS, BEACONS, LIKENESSES),
)
