"""The ship's map as it is explored, and then the loads on the floor."""

from twostars.frames import Edge, Frame, Item, Node, Panel, Tone, Trace, graph, table
from twostars.words import listed

from ..intcode.machine import Computer
from ..intcode.reading import Program
from .ship import Ship, explored
from .solution import weighings

TONES: dict[str, Tone] = {"too light": "blue", "too heavy": "bad", "right": "gold"}
DRAWN = 60  # rooms


def trace(program: Program, part: int) -> Trace:
    with Computer() as computer:
        droid = computer.load(program)
        ship = explored(droid)
        tried = list(weighings(droid, ship))
    rooms = list(ship.doors)
    for count, room in enumerate(rooms, 1):
        finds = [f"The {item} is safe." for item, at in ship.safe.items() if at == room]
        finds += [
            f"A copy is lost to the {item}." for item, at in ship.deadly.items() if at == room
        ]
        yield Frame(" ".join([f"The droid finds “{room}”.", *finds]), [_map(ship, count, room)])
    rows: list[list[Item]] = []
    for load, verdict, password in tried:
        rows.append([", ".join(load) or "nothing", (verdict, TONES[verdict])])
        loads = table("On the floor", ["Load", "Weight"], rows[-8:], current=len(rows[-8:]) - 1)
        panels = [_map(ship, len(rooms), ship.floor[0]), loads]
        caption = f"With {listed(load or ['nothing'])}, the droid's weight is {verdict}."
        if password:
            yield Frame(f"{caption} The password is {password}.", panels, password)
        else:
            yield Frame(caption, panels)


def _map(ship: Ship, count: int, here: str) -> Panel:
    rooms = list(ship.doors)[: min(count, DRAWN)]
    finds: dict[str, tuple[Tone, str]] = {room: ("good", item) for item, room in ship.safe.items()}
    finds |= {room: ("bad", item) for item, room in ship.deadly.items()}
    nodes = [Node(room, *finds.get(room, ("plain", ""))) for room in rooms]
    edges = [
        Edge(room, beyond, "plain", door)
        for place, room in enumerate(rooms)
        for door, beyond in ship.doors[room].items()
        if beyond in rooms[place + 1 :]
    ]
    return graph(
        "The ship",
        [node._replace(tone="hot") if node.name == here else node for node in nodes],
        edges,
        key={"good": "a safe item", "bad": "a deadly item", "hot": "the droid"},
    )
