"""Two Steps Forward: the doors depend on the whole path, so no two paths can be merged."""

from collections.abc import Iterator
from hashlib import md5
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import the
from twostars.lib.points import HEADINGS, Point
from twostars.progress import report
from twostars.text import Text, lone_word

from .meta import PATHS

SIDE = 4
ROOMS = [Point(x, y) for y in range(SIDE) for x in range(SIDE)]
VAULT = len(ROOMS) - 1
OPEN = "bcdef"
DOORS = [  # of each room: the hash's digit that locks it, its letter and the room beyond
    [
        (digit, letter, ROOMS.index(room + HEADINGS[letter]))
        for digit, letter in enumerate("UDLR")
        if room + HEADINGS[letter] in ROOMS
    ]
    for room in ROOMS
]
NO_WAY = "Every path ends at locked doors, short of the vault."


class Wave(NamedTuple):
    """The paths of one length."""

    arrived: list[str]
    rooms: list[int]  # where the others are


def parse(text: Text) -> str:
    return lone_word.key(text)


def part1(passcode: str) -> str:
    shortest = next((wave.arrived for wave in waves(passcode) if wave.arrived), [])
    return the(shortest, NO_WAY, "Several paths are the shortest.")


def part2(passcode: str) -> int:
    lengths = [len(wave.arrived[0]) for wave in waves(passcode) if wave.arrived]
    if not lengths:
        raise NoAnswer(NO_WAY)
    return lengths[-1]


def waves(passcode: str) -> Iterator[Wave]:
    paths, followed = [(0, "", md5(passcode.encode(), usedforsecurity=False))], 0
    while paths:
        longer, arrived = [], []
        for room, path, hashing in paths:
            locks = hashing.hexdigest()
            for digit, letter, beyond in DOORS[room]:
                if locks[digit] not in OPEN:
                    continue
                if beyond == VAULT:
                    arrived.append(path + letter)
                else:
                    onward = hashing.copy()
                    onward.update(letter.encode())
                    longer.append((beyond, path + letter, onward))
        paths, followed = longer, followed + len(longer)
        if followed > PATHS.most:
            raise PATHS.error()
        report(followed * 10**9 // (followed + 50_000), 10**9)
        yield Wave(arrived, [room for room, _, _ in paths])
