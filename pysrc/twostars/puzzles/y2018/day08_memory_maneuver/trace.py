"""Each node as its metadata is read, with its children's results and the stack."""

from collections.abc import Sequence
from functools import partial

from twostars.frames import Edge, Frame, Item, Node, Panel, Tone, Trace, cells, graph
from twostars.lib.words import plural
from twostars.progress import tracked

from . import solution

SHOWN = 12  # children, entries or stacked results
Result = tuple[int, int]  # a node's number, in the order that nodes end, and its sum or value


def trace(nodes: list[solution.Node], part: int) -> Trace:
    stack: list[Result] = []
    for number, (count, metadata) in enumerate(tracked(nodes), 1):
        children = stack[len(stack) - count :]
        if part == 1:
            terms = [*metadata, *(total for _, total in children)]
        else:
            named = [children[entry - 1][1] for entry in metadata if 0 < entry <= count]
            terms = named if count else metadata
        stack[len(stack) - count :] = [(number, sum(terms))]
        frame = partial(_read, part, metadata, children, stack)
        yield frame
    answer = stack[0][1]
    what = "The metadata of the whole tree adds up to" if part == 1 else "The root's value is"
    yield Frame(f"{what} {_short(answer)}.", frame().panels, answer)


def _short(value: int) -> str:
    return str(value) if value < 10**15 else f"about 2^{value.bit_length()}"


def _read(part: int, metadata: list[int], children: list[Result], stack: list[Result]) -> Frame:
    (number, result), count = stack[-1], len(children)
    if not children:
        how = "has no children, and its metadata adds up to"
    elif part == 1:
        how = f"adds its metadata to the sums of {plural(count, 'child', 'children')}, making"
    else:
        how = "adds up the values of the children that its metadata names, making"
    counts = part == 1 or not children
    entries: list[Item] = [
        (entry, "good" if counts or 0 < entry <= count else "dim") for entry in metadata[:SHOWN]
    ]
    entries += "…" * (len(metadata) > SHOWN)
    waiting: list[Item] = [*"…" * (len(stack) > SHOWN), *(_short(r) for _, r in stack[-SHOWN:-1])]
    panels = [
        _family(stack[-1], children, range(1, count + 1) if counts else metadata),
        cells("Its metadata", entries, key={"good": "counts", "dim": "names no child"}),
        cells("Results that wait for a parent", [*waiting, (_short(result), "hot")]),
    ]
    return Frame(f"Node {number:,} {how} {_short(result)}.", panels)


def _family(parent: Result, children: list[Result], named: Sequence[int]) -> Panel:
    name = f"node {parent[0]}"
    nodes, edges = [Node(name, "hot", _short(parent[1]))], []
    for place, (_, result) in enumerate(children[:SHOWN], 1):
        times = named.count(place)
        tone: Tone = "good" if times else "dim"
        nodes.append(Node(f"child {place}", tone, _short(result)))
        edges.append(Edge(name, f"child {place}", tone, f"× {times}" if times > 1 else ""))
    more = f", the first {SHOWN} of them" if len(children) > SHOWN else ""
    key: dict[Tone, str] = {"hot": "just read", "good": "counts", "dim": "not named"}
    return graph(f"The node and its children{more}", nodes, edges, key=key)
