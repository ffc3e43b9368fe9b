"""Part 1 climbs down from a program at the top; part 2 climbs up along the odd towers."""

from functools import partial

from twostars.frames import Edge, Frame, Item, Key, Node, Panel, Tone, Trace, graph, table, window
from twostars.words import brief, plural

from .solution import part2, suspects, weighed
from .tower import Tower

KEY: Key = {"hot": "looked at now", "blue": "on the way", "gold": "the one sought"}


def trace(tower: Tower, part: int) -> Trace:
    below = {above: name for name, held in tower.held.items() for above in held}
    return _down(tower, below) if part == 1 else _up(tower, below)


def _down(tower: Tower, below: dict[str, str]) -> Trace:
    way = [tower.order[-1]]

    def frame() -> Frame:
        caption = f"{way[-1]} is held up by {below[way[-1]]}, so it is not the bottom."
        return Frame(caption, [_discs(tower, [below[way[-1]], *way[:-4:-1]], way[-1], "hot", {})])

    while way[-1] in below:
        yield frame
        way.append(below[way[-1]])
    picture = _discs(tower, way[:-5:-1], way[-1], "gold", {})
    yield Frame(f"Nothing holds up {way[-1]}: it is the bottom.", [picture], way[-1])


def _up(tower: Tower, below: dict[str, str]) -> Trace:
    answer, (totals, _) = part2(tower), weighed(tower)

    def picture(name: str, tone: Tone) -> list[Panel]:
        way = [name]
        while way[0] in below and len(way) < 4:
            way.insert(0, below[way[0]])
        disc = below[name] if tone == "gold" else name
        return [_discs(tower, way, name, tone, totals), _loads(tower, disc, totals)]

    def frame(name: str, change: int) -> Frame:
        caption = f"Look at the disc of {name}."
        if change:
            caption = f"The tower of {name} is {_fault(change)}. Is its own disc level?"
        return Frame(caption, picture(name, "hot"))

    for name, change, guilty in suspects(tower):
        yield partial(frame, name, change)
        if guilty:
            caption = f"Nothing above {name} tilts, so it is itself {_fault(change)}: "
            caption += f"it should weigh {brief(answer)}, not {brief(tower.weights[name])}."
            yield Frame(caption, picture(name, "gold"), answer)
            return


def _fault(change: int) -> str:
    return f"{brief(abs(change))} too {'light' if change > 0 else 'heavy'}"


def _discs(tower: Tower, way: list[str], focus: str, tone: Tone, totals: dict[str, int]) -> Panel:
    """Some programs that stand on one another, lowest first, and those on their discs."""
    tones: dict[str, Tone] = dict.fromkeys(way, "blue")
    tones[focus] = tone
    edges = [
        Edge(name, above, "blue" if above in way else "plain")
        for name in way
        for index, above in enumerate(tower.held[name])
        if above in way or index < 7
    ]
    nodes = [
        Node(name, tones.get(name, "plain"), brief(totals[name]) if totals else "")
        for name in [way[0], *(edge.target for edge in edges)]
    ]
    return graph("Who holds whom", nodes, edges, key=KEY)


def _loads(tower: Tower, disc: str, totals: dict[str, int]) -> Panel:
    held = tower.held[disc]
    loads = [totals[name] for name in held]
    usual = sorted(loads)[len(loads) // 2] if loads else 0
    odd = next((index for index, load in enumerate(loads) if load != usual), 0)
    rows: list[list[Item]] = [
        [
            held[index],
            brief(tower.weights[held[index]]),
            (brief(loads[index]), "plain" if loads[index] == usual else "bad"),
        ]
        for index in window(len(held), odd)
    ]
    title = f"{plural(len(held), 'tower')} on {disc}"
    return table(title, ["Program", "Own weight", "With its load"], rows)
