"""The first few paths one by one, and then all of them at once, a move at a time."""

from itertools import combinations, islice, pairwise

from twostars.frames import Edge, Frame, Key, Node, Panel, Tone, Trace, graph
from twostars.lib.search import breadth_first, costs
from twostars.words import brief, clipped, plural

from .approaches import walks
from .solution import Caves, waves

KEY: Key = {"blue": "big cave", "hot": "on a path", "gold": "the end"}


def trace(caves: Caves, part: int) -> Trace:
    shown = sorted(caves, key=lambda cave: (cave != "start", cave != "end"))[:60]

    def picture(notes: dict[str, str], path: list[str]) -> list[Panel]:
        tones: dict[str, Tone] = {cave: "blue" for cave in caves if cave.isupper()}
        tones |= dict.fromkeys(path, "hot")
        tones["end"] = "gold"
        used = set(map(frozenset, pairwise(path)))
        nodes = [Node(cave, tones.get(cave, "plain"), notes.get(cave, "")) for cave in shown]
        edges = [
            Edge(a, b, "hot" if {a, b} in used else "plain")
            for a, b in combinations(shown, 2)
            if b in caves[a]
        ]
        return [graph("The caves", nodes, edges, key=KEY)]

    nearness = costs(breadth_first(["start"], caves.__getitem__))
    shown.sort(key=lambda cave: (cave == "end", nearness.get(cave, len(caves))))
    finished = (path for path in islice(walks(caves, part == 2), 5_000) if path[-1] == "end")
    for path in islice(finished, 10):
        yield Frame(f"One path: {clipped(', '.join(path), 160)}.", picture({}, path))
    total = 0
    for moves, ends in enumerate(waves(caves, part == 2), 1):
        total += ends["end"]
        caption = f"The paths in each cave after {plural(moves, 'move')}. {brief(total)} finished."
        yield Frame(caption, picture({cave: brief(n) for cave, n in ends.items()}, []))
    closing = f"From start to end: {plural(total, 'path')}."
    yield Frame(closing, picture({"end": brief(total)}, []), total)
