"""The step-through's overview of a search that finds too many colours to name."""

from collections.abc import Iterable
from math import cos, sin, tau

from twostars.frames import XY, Dots, Line, Panel, path
from twostars.words import plural

from .solution import GOLD

MOST_COLOURS = 500


class Tree:
    """The search as a tree around gold, with one ring for each bag that has to be opened."""

    def __init__(self, via: dict[str, str]):
        """`via` gives, in the order found, the colour from which each one was reached."""
        depths, branches = {GOLD: 0}, dict[str, list[str]]()
        for outer, inner in via.items():
            depths[outer] = depths[inner] + 1
            if len(depths) <= MOST_COLOURS:
                branches.setdefault(inner, []).append(outer)
        self.tour: list[str] = []  # out along every branch and back, so one line draws them all
        angles: dict[str, float] = {}
        leaves, stack = 0, [(GOLD, 0)]
        while stack:
            colour, taken = stack.pop()
            self.tour.append(colour)
            outers = branches.get(colour, [])
            if taken < len(outers):
                stack += [(colour, taken + 1), (outers[taken], 0)]
            elif outers:
                angles[colour] = (angles[outers[0]] + angles[outers[-1]]) / 2
            else:
                angles[colour], leaves = leaves, leaves + 1
        self.places: dict[str, XY] = {}
        for colour, angle in angles.items():
            radius, turn = 100 * depths[colour] ** 0.7, tau * angle / leaves
            self.places[colour] = round(radius * cos(turn)), round(radius * sin(turn))

    def picture(self, seen: set[str], inner: str, found: str) -> Panel:
        def at(colours: Iterable[str]) -> list[XY]:
            return [self.places[name] for name in colours if name in self.places]

        reached = (name for name in self.tour if name in seen or name == GOLD)
        return path(
            f"{plural(len(seen), 'colour')} found",
            [
                Line(at(self.tour), "dim"),
                Line(at(reached), "blue"),
                Line(at([inner, found]), "hot"),
            ],
            [
                Dots(at(name for name in self.places if name in seen), "blue", "can hold gold"),
                Dots(at([found]), "hot", "just found"),
                Dots(at([GOLD]), "gold", GOLD),
            ],
            ruled=False,
        )
