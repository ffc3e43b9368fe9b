"""Universal Orbit Map: the orbits form a tree, and an object has as many as it is deep."""

from collections import defaultdict
from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import quoted

Orbits = dict[str, str]  # what each object circles
ROOT = "COM"


def parse(text: Text) -> Orbits:
    pairs = text.each("{centre:word}){satellite:word}")
    text.distinct((satellite for _, satellite in pairs), "An orbit of")
    text.check(pairs, lambda pair: pair[1] != ROOT, f"{ROOT} to orbit nothing")
    orbits = {satellite: centre for centre, satellite in pairs}
    for index, (centre, _) in enumerate(pairs):
        if centre != ROOT and centre not in orbits:
            message = f"{quoted(centre)} orbits nothing, as only {ROOT} may. Was the paste cut off?"
            raise text.error(index, message)
    reached = {name for ring in rings(orbits) for name in ring}
    text.check(orbits, reached.__contains__, f"orbits that lead to {ROOT}, not round in a circle")
    return orbits


def part1(orbits: Orbits) -> int:
    return sum(depth * len(ring) for depth, ring in enumerate(rings(orbits)))


def part2(orbits: Orbits) -> int:
    return len(route(orbits)) - 1


def rings(orbits: Orbits) -> Iterator[list[str]]:
    """The objects at each depth, from the root outwards."""
    satellites = defaultdict(list)
    for satellite, centre in orbits.items():
        satellites[centre].append(satellite)
    ring = [ROOT]
    while ring:
        yield ring
        ring = [satellite for centre in ring for satellite in satellites[centre]]


def route(orbits: Orbits) -> list[str]:
    """From what YOU circles, in to where the two chains join, and out to what SAN circles."""
    yours, santas = chain(orbits, "YOU"), chain(orbits, "SAN")
    shared = len(set(yours) & set(santas))
    return yours[: len(yours) - shared + 1] + santas[: len(santas) - shared][::-1]


def chain(orbits: Orbits, name: str) -> list[str]:
    """All that an object orbits, the nearest first."""
    if name not in orbits:
        raise NoAnswer(f"{name} is not on the map.")
    centres = [orbits[name]]
    while centres[-1] != ROOT:
        centres.append(orbits[centres[-1]])
    return centres
