"""Security Through Obscurity: a room is real if its checksum is the one that its name gives."""

from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from twostars.lib.idioms import agreed
from twostars.text import Text


class Room(NamedTuple):
    name: str
    sector: int
    checksum: str


def parse(text: Text) -> list[Room]:
    return text.each("{name:[a-z]+(?:-[a-z]+)*}-{sector:natural}[{checksum:[a-z]{5}}]", Room)


def part1(rooms: list[Room]) -> int:
    return sum(room.sector for room in rooms if is_real(room))


def part2(rooms: list[Room]) -> int:
    return agreed(
        (room.sector for room in rooms if is_sought(room) and is_real(room)),
        "No real room has the North Pole in its name.",
        "Real rooms in several sectors have the North Pole in their names.",
    )


def checksum(name: str) -> str:
    letters = sorted(set(name) - {"-"})
    return "".join(sorted(letters, key=name.count, reverse=True)[:5])  # ties keep their order


def is_real(room: Room) -> bool:
    return room.checksum == checksum(room.name)


def is_sought(room: Room) -> bool:
    return "northpole" in shifted(room.name, room.sector).replace("-", "")


def shifted(name: str, places: int) -> str:
    return name.translate(cipher(places % 26))


@cache
def cipher(places: int) -> dict[int, int]:
    return str.maketrans(ascii_lowercase, ascii_lowercase[places:] + ascii_lowercase[:places])
