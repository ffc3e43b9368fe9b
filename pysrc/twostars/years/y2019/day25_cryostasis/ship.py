"""The ship as its text describes it."""

import re
from itertools import pairwise
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.search import breadth_first, first

from ..intcode.core import WAITING
from ..intcode.machine import Machine, printed, typed
from .meta import ROOMS

PATIENCE = 60_000  # instructions for a command on trial: real ones take under a tenth of that


class Room(NamedTuple):
    name: str
    doors: list[str]
    items: list[str]


class Ship(NamedTuple):
    start: str
    doors: dict[str, dict[str, str]]  # where each room's lead, in the order of finding them
    safe: dict[str, str]  # each item's room
    deadly: dict[str, str]
    floor: tuple[str, str]  # the room and the door before the floor that weighs the droid

    def way(self, start: str, goal: str) -> list[str]:
        steps = breadth_first([start], lambda room: self.doors[room].values())
        rooms = first(steps, goal.__eq__, "A door of the ship leads only one way.").route()
        return [
            next(door for door, beyond in self.doors[here].items() if beyond == there)
            for here, there in pairwise(rooms)
        ]


def say(droid: Machine, *commands: str) -> str:
    return printed(droid.run(typed(commands)))


def described(reply: str) -> list[Room]:
    def listed(heading: str, text: str) -> list[str]:
        found = re.search(heading + r":\n((?:- .+\n)*)", text)
        return [line[2:] for line in found[1].splitlines()] if found else []

    pieces = re.split(r"^== (.+) ==$", reply, flags=re.MULTILINE)
    return [
        Room(name, listed("Doors here lead", text), listed("Items here", text))
        for name, text in zip(pieces[1::2], pieces[2::2])
    ]


def is_safe(droid: Machine, item: str, door: str) -> bool:
    """After taking it, a copy of the droid still takes commands, and can still leave."""
    trial = droid.copy()
    trial.run(typed([f"take {item}"]), PATIENCE)
    return trial.state == WAITING and bool(described(printed(trial.run(typed([door]), PATIENCE))))


def explored(droid: Machine) -> Ship:
    """The droid itself stays in the first room."""
    opening = described(say(droid))
    if not opening:
        raise NoAnswer("The program does not describe a room.")
    ship = Ship(opening[0].name, {opening[0].name: {}}, {}, {}, ("", ""))
    waiting = [(opening[0], droid)]
    while waiting:
        room, saved = waiting.pop()
        for item in room.items if room.doors else ():
            (ship.safe if is_safe(saved, item, room.doors[0]) else ship.deadly)[item] = room.name
        for door in room.doors:
            scout = saved.copy()
            seen = described(say(scout, door))
            if len(seen) != 1 or scout.state != WAITING:  # thrown back, or let through at once
                ship = ship._replace(floor=(room.name, door)) if seen else ship
                continue
            ship.doors[room.name][door] = seen[0].name
            if seen[0].name not in ship.doors:
                ship.doors[seen[0].name] = {}
                waiting.append((seen[0], scout))
        ROOMS.check(len(ship.doors))
    if not ship.floor[0]:
        raise NoAnswer("No door of the ship leads to a floor that weighs the droid.")
    return ship
