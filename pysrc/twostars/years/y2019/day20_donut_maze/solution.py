"""Donut Maze: every level is the same map, so the walks between its portals are measured once."""

from collections.abc import Iterator
from functools import cache

from twostars.errors import NoAnswer
from twostars.lib.bitboard import from_indices, from_rows, indices, without_dead_ends
from twostars.lib.grids import Cell, Grid
from twostars.lib.search import Step, breadth_first, cheapest_first, first
from twostars.text import Text

from .donut import Donut, read

Place = tuple[Cell, int]  # a tile, and its level
NO_WAY = "There is no way from AA to ZZ."


def parse(text: Text) -> Donut:
    return read(text)


def part1(donut: Donut) -> int:
    return way_out(flattened(donut)).cost


def part2(donut: Donut) -> int:
    return way_out(nested(donut)).cost


def flattened(donut: Donut) -> Donut:
    return donut._replace(portals={at: p._replace(descent=0) for at, p in donut.portals.items()})


def nested(donut: Donut) -> Donut:
    for portal in donut.portals.values():
        if portal.descent == donut.portals[portal.exit].descent:
            raise NoAnswer(f"Portal {portal.label} does not join the inner edge to the outer.")
    return donut


def deepest(donut: Donut) -> int:
    """No shortest way goes further down.

    It enters each level by one portal and leaves by one. Were these the same two on two levels,
    all between the levels could be cut out.
    """
    return (len(donut.portals) // 2) ** 2


def way_out(donut: Donut, toll: int = 1, floor: int | None = None) -> Step[Place]:
    """From portal to portal, each of which takes `toll` steps, and never below the `floor`."""
    area, start, goal, portals = donut
    kept = from_indices([start, goal, *portals])
    tiles = set(indices(without_dead_ends(from_rows([area], ".", 0), kept, area.stride)))
    lowest = deepest(donut) if floor is None else floor

    @cache
    def walks(at: Cell) -> list[tuple[Cell, int, int]]:
        """Where each walk ends, its change of level and its steps, the portal's included."""
        found = []
        for end, steps, _ in explored(area, tiles, at):
            if end in portals:
                found.append((portals[end].exit, portals[end].descent, steps + toll))
            elif end == goal:
                found.append((end, 0, steps))
        return found

    def onward(place: Place) -> list[tuple[Place, int]]:
        at, level = place
        return [
            ((end, level + d), steps) for end, d, steps in walks(at) if 0 <= level + d <= lowest
        ]

    return first(cheapest_first([(start, 0)], onward), lambda place: place == (goal, 0), NO_WAY)


def explored(area: Grid, tiles: set[Cell], start: Cell) -> Iterator[Step[Cell]]:
    return breadth_first([start], lambda at: [at + s for s in area.sides if at + s in tiles])
