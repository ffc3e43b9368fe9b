from collections import Counter

from twostars.spec import Approach

from .solution import SHARED, TURNS, Pose, Scanner, count_beacons, farthest, minus, placing, turned


def voted(known: Scanner, other: Scanner) -> list[Pose]:
    found = []
    for turn in TURNS:
        beacons = [turned(beacon, turn) for beacon in other.beacons]
        votes = Counter(minus(a, b) for a in known.beacons for b in beacons)
        found += [(turn, shift) for shift, count in votes.items() if count >= SHARED]
    return found


APPROACHES = (
    Approach(
        "every-turn",
        "Try all 24 turns",
        "O(24 × scanners² × beacons²)",
        "For each two scanners and each turn, every two beacons vote for the shift between them.",
        lambda reports: count_beacons(placing(reports, voted)),
        lambda reports: farthest(placing(reports, voted))[0],
    ),
)
