from twostars.spec import mistake

from .solution import Vector, placing, poses


@mistake(part=2)
def from_the_first_scanner(reports: list[list[Vector]]) -> int:
    """You get this if distances are measured from scanner 0 only, not between any two scanners."""
    return max(sum(map(abs, scanner.at)) for scanner in placing(reports, poses))


@mistake(part=2)
def between_beacons(reports: list[list[Vector]]) -> int:
    """You get this if you measure between the beacons. The question is about the scanners."""
    beacons = [beacon for scanner in placing(reports, poses) for beacon in scanner.beacons]
    along = [[x + b * y + c * z for x, y, z in beacons] for b in (1, -1) for c in (1, -1)]
    return max(max(line, default=0) - min(line, default=0) for line in along)
