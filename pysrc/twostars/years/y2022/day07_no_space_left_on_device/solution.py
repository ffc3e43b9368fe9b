"""No Space Left On Device: a directory is found after its parent, so sum them in reverse."""

from dataclasses import dataclass, field

from twostars.errors import NoAnswer
from twostars.text import Text

FORMS = "$ cd {name:\\S+}", "$ ls", "dir {name:\\S+}", "{size:natural} {name:\\S+}"
CD, LS, DIR, FILE = range(4)


@dataclass
class Directory:
    name: str
    parent: int  # an index into the list of directories; the root, at 0, is its own parent
    children: dict[str, int] = field(default_factory=dict)
    files: dict[str, int] = field(default_factory=dict)
    entered: int = 0  # how often, by its name
    listed: int = 0


def parse(text: Text) -> list[Directory]:
    disk, here, listing = [Directory("/", 0)], 0, False

    def child(name: str) -> int:
        if name not in disk[here].children:
            disk[here].children[name] = len(disk)
            disk.append(Directory(name, here))
        return disk[here].children[name]

    for index in range(len(text)):
        kind, fields = text.either(index, *FORMS)
        if kind == CD and fields[0] == "..":
            here = disk[here].parent
        elif kind == CD:
            if fields[0] != "/" and ("/" in fields[0] or fields[0] == "."):
                raise text.expected(index, "“/”, “..” or one directory's name", fields[0])
            here = 0 if fields[0] == "/" else child(fields[0])
            disk[here].entered += 1
        elif kind == LS:
            disk[here].listed += 1
        elif not listing:
            raise text.expected(index, "a command, since no “$ ls” came before")
        elif kind == DIR:
            child(fields[0])
        elif disk[here].files.setdefault(fields[1], fields[0]) != fields[0]:
            raise text.error(index, "This file was listed before, with another size.")
        listing = kind != CD
    return disk


def part1(disk: list[Directory], *, small: int) -> int:
    return sum(size for size in sizes(disk) if size <= small)


def part2(disk: list[Directory], *, capacity: int, needed: int) -> int:
    if needed > capacity:
        raise NoAnswer("Even an empty disk has less than the space that is needed.")
    totals = sizes(disk)
    lacking = needed - (capacity - totals[0])
    return min(size for size in totals if size >= lacking)


def sizes(disk: list[Directory]) -> list[int]:
    """Of each directory, with all that lies below it."""
    totals = [sum(directory.files.values()) for directory in disk]
    for index in range(len(disk) - 1, 0, -1):
        totals[disk[index].parent] += totals[index]
    return totals
