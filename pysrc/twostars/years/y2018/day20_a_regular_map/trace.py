"""The maze drawn as the regex is read, then flooded from the start, then the answer's rooms."""

from collections.abc import Callable, Iterable
from itertools import groupby

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.lib.points import corners
from twostars.words import clipped, plural

from .mapping import STEP, Distances, Room, coordinates, legs, mapped, searched

ONE_BY_ONE = 30  # runs of letters; the rest are drawn in leaps
LEAPS = 60
ZOOM = 16  # cells that the view widens by
WIDEST = 100  # rooms; a larger map is seen through a window
LEGEND: Legend = {
    "#": ("wall", "dim"),
    ".": ("room", "empty"),
    "o": ("reached", "blue"),
    "+": ("just reached", "gold"),
    "X": ("the start", "hot"),
}


class Canvas:
    """A cell for each room and each door, in a window on the map."""

    def __init__(self, rooms: Iterable[Room]):
        low, high = corners(map(coordinates, rooms))
        across = window(high.x - low.x + 1, -low.x, WIDEST)
        down = window(high.y - low.y + 1, -low.y, WIDEST)
        self.left, self.top = 2 * (low.x + across.start) - 1, 2 * (low.y + down.start) - 1
        self.rows = [bytearray(b" " * (2 * len(across) + 1)) for _ in range(2 * len(down) + 1)]

    def cell(self, room: Room, other: Room) -> tuple[int, int]:
        (x, y), (u, v) = coordinates(room), coordinates(other)
        return x + u - self.left, y + v - self.top

    def paint(self, mark: str, room: Room, came_from: Room) -> None:
        """A room, the door that it was entered by, and its walls if it is new."""
        door, (x, y) = self.cell(room, came_from), self.cell(room, room)
        if 0 < y < len(self.rows) and 0 < x < len(self.rows[0]):
            if self.rows[y][x] == ord(" "):
                for row in self.rows[y - 1 : y + 2]:
                    row[x - 1 : x + 2] = row[x - 1 : x + 2].replace(b" ", b"#")
            self.rows[door[1]][door[0]] = ord(mark)
            self.rows[y][x] = ord(mark if room else "X")

    def recolour(self, old: str, new: str) -> None:
        self.rows = [row.replace(old.encode(), new.encode()) for row in self.rows]

    def panel(self, legend: Legend, lit: Iterable[Room] = ()) -> list[Panel]:
        """A square round all that is mapped, which widens in steps as the map grows."""
        rows = [row.decode() for row in self.rows]
        (x, y), drawn = self.cell(0, 0), [(v, row) for v, row in enumerate(rows) if row.strip()]
        reach = max(
            max(abs(v - y), x - len(row) + len(row.lstrip()), len(row.rstrip()) - 1 - x)
            for v, row in drawn
        )
        side = 2 * ZOOM * (1 + reach // ZOOM) + 1
        across, down = window(len(rows[0]), x, side), window(len(rows), y, side)
        shown = [rows[v][across.start : across.stop] for v in down]
        cells = [self.cell(room, room) for room in (0, *lit)]
        marked = [(u - across.start, v - down.start) for u, v in cells if u in across and v in down]
        used = set("".join(shown))
        key = {mark: meaning for mark, meaning in {**LEGEND, **legend}.items() if mark in used}
        return [grid("The map", shown, key, lit=marked)]


def trace(regex: str, part: int, *, min_doors: int = 0) -> Trace:
    doors = mapped(regex)
    found = searched(doors)
    furthest = max(found, key=found.__getitem__)
    canvas = Canvas(found)

    def nearer(room: Room) -> list[Room]:
        beside = (room + step for step in STEP.values())
        return [other for other in beside if room + other in doors and found[other] < found[room]]

    yield from _drawing(regex, canvas)
    yield from _flooding(found, nearer, canvas)
    if part == 1:
        canvas.recolour("o", ".")
        room = furthest
        while room:
            before = nearer(room)[0]
            canvas.paint("*", room, before)
            room = before
        legend: Legend = {"*": ("the shortest way there", "violet")}
        caption = f"The furthest room is {plural(found[furthest], 'door')} from the start."
        yield Frame(caption, canvas.panel(legend, [furthest]), found[furthest])
        return
    far = [room for room in found if found[room] >= min_doors]
    for room in far:
        for other in nearer(room):
            canvas.paint("*", room, other)
    legend = {"o": ("nearer", "blue"), "*": ("far", "gold")}
    caption = f"At least {plural(min_doors, 'door')} from the start: {plural(len(far), 'room')}."
    yield Frame(caption, canvas.panel(legend), len(far))


def _drawing(regex: str, canvas: Canvas) -> Trace:
    legend: Legend = {"#": ("wall", "solid"), "+": ("just mapped", "gold")}
    canvas.paint(".", 0, 0)
    yield Frame("Nothing is known yet but the room at the start.", canvas.panel(legend))
    runs, seen = sum(1 for _ in legs(regex)), {0}
    stride = max(1, (runs - ONE_BY_ONE) // LEAPS)
    for number, (room, letters) in enumerate(legs(regex), 1):
        for letter in letters:
            canvas.paint("+", room + STEP[letter], room)
            room += STEP[letter]
            seen.add(room)
        if number <= ONE_BY_ONE or number % stride == 0 or number == runs:
            what = clipped(letters, 24) if number <= ONE_BY_ONE or stride == 1 else "more branches"
            caption = f"Followed {what}. The map has {plural(len(seen), 'room')}."
            yield Frame(caption, canvas.panel(legend))
            canvas.recolour("+", ".")


def _flooding(found: Distances, nearer: Callable[[Room], list[Room]], canvas: Canvas) -> Trace:
    done = 0
    stride = max(1, max(found.values()) // LEAPS)
    for _, wave in groupby(found, lambda room: (max(1, found[room]) - 1) // stride):
        for room in wave:
            done += 1
            for other in nearer(room):
                canvas.paint("+", room, other)
        caption = f"Within {plural(found[room], 'door')} of the start: {plural(done, 'room')}."
        yield Frame(caption, canvas.panel({".": ("not reached yet", "empty")}))
        canvas.recolour("+", "o")
