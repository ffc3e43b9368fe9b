"""The map at a slant, as one scanner after another finds its place in it."""

from twostars.frames import XY, Dots, Line, Panel, Trace, path
from twostars.frames.stories import evolution
from twostars.words import plural

from .solution import Scanner, Vector, count_beacons, farthest, placing, poses

DRAWN = 40  # the latest scanners, whose beacons are shown


def trace(reports: list[list[Vector]], part: int) -> Trace:
    placed = list(placing(reports, poses))
    places = {scanner.number: _flat(scanner.at) for scanner in placed}
    xs, ys = zip(*places.values())
    bounds = min(xs) - 1_300, min(ys) - 1_300, max(xs) + 1_300, max(ys) + 1_300
    distance, *ends = farthest(placed)

    def picture(scanners: list[Scanner]) -> list[Panel]:
        old = {beacon for scanner in scanners[-DRAWN:-1] for beacon in scanner.beacons}
        new = set(scanners[-1].beacons)
        links = [Line([places[s.through], places[s.number]], "violet") for s in scanners[1:]]
        if part == 2 and len(scanners) == len(placed):
            links.append(Line(list(map(_flat, ends)), "gold", "farthest apart"))
        dots = [
            Dots(list(map(_flat, old - new)), "dim", "known beacon"),
            Dots(list(map(_flat, new - old)), "blue", "new beacon"),
            Dots(list(map(_flat, new & old)), "hot", "shared beacon"),
            Dots([places[scanner.number] for scanner in scanners], "violet", "scanner"),
        ]
        return [path("The trench, seen at a slant", links, dots, bounds=bounds, ruled=False)]

    def caption(number: int, scanners: list[Scanner]) -> str:
        latest = scanners[-1]
        how = f"fits scanner {latest.through}, at {latest.at}" if number else "is the origin"
        beacons = plural(count_beacons(scanners), "beacon")
        return f"Scanner {latest.number} {how}. The map has {beacons}."

    def ending(scanners: list[Scanner]) -> tuple[str, int]:
        if part == 2:
            return f"The farthest scanners are {distance:,} apart.", distance
        count = count_beacons(scanners)
        return f"The whole map has {plural(count, 'beacon')}.", count

    return evolution((placed[: n + 1] for n in range(len(placed))), picture, caption, ending)


def _flat(point: Vector) -> XY:
    x, y, z = point
    return x + z // 3, y - z // 4
