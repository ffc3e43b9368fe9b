"""Each node as its metadata is read, in its part of the tree."""

from functools import partial

from twostars.frames import Edge, Frame, Item, Node, Panel, Tone, Trace, cells, graph, window
from twostars.progress import tracked
from twostars.words import brief, plural

from . import solution

LEVELS, CHILDREN, ENTRIES = 4, 8, 24  # shown, at most
KEY: dict[Tone, str] = {
    "hot": "just read",
    "good": "counts for it",
    "blue": "open",
    "plain": "read",
    "dim": "to come",
}


class Tree:
    """Nodes are known by the order in which they end. `results` grows as they are read."""

    def __init__(self, nodes: list[solution.Node]):
        self.metadata = [metadata for _, metadata in nodes]
        self.children: list[list[int]] = []
        self.parent: dict[int, tuple[int, int]] = {}  # and the place among its children
        self.results: list[int] = []
        orphans: list[int] = []
        for node, (count, _) in enumerate(nodes):
            first = len(orphans) - count
            self.children.append(orphans[first:])
            self.parent |= {child: (node, at) for at, child in enumerate(orphans[first:])}
            orphans[first:] = [node]

    def counted(self, node: int, part: int) -> list[int]:
        children = self.children[node]
        if part == 1:
            return children
        return [children[entry - 1] for entry in self.metadata[node] if 0 < entry <= len(children)]


def trace(nodes: list[solution.Node], part: int) -> Trace:
    tree = Tree(nodes)
    for node, (count, metadata) in enumerate(tracked(nodes)):
        own = sum(metadata) if part == 1 or not count else 0
        tree.results.append(own + sum(tree.results[child] for child in tree.counted(node, part)))
        yield partial(_read, tree, node, part)
    answer = tree.results[-1]
    what = "The metadata of the whole tree adds up to" if part == 1 else "The root's value is"
    yield Frame(f"{what} {brief(answer)}.", _read(tree, len(nodes) - 1, part).panels, answer)


def _read(tree: Tree, node: int, part: int) -> Frame:
    count, metadata = len(tree.children[node]), tree.metadata[node]
    if not count:
        how = "has no children, and its metadata adds up to"
    elif part == 1:
        how = f"adds its metadata to the total of its {plural(count, 'child', 'children')}, making"
    else:
        how = "adds up the values of the children that its metadata names, making"
    entries: list[Item] = [
        (brief(entry), "good" if part == 1 or not count or 0 < entry <= count else "dim")
        for entry in metadata[:ENTRIES]
    ]
    entries += "…" * (len(metadata) > ENTRIES)
    row = cells("Its metadata", entries, key={"good": "counts", "dim": "names no child"})
    caption = f"Node #{node + 1} {how} {brief(tree.results[node])}."
    return Frame(caption, [_family(tree, node, tree.counted(node, part)), row])


def _family(tree: Tree, node: int, counted: list[int]) -> Panel:
    """The node's nearest ancestors and the node itself, each with its children."""
    line = [(node, 0)]
    while len(line) < LEVELS and line[-1][0] in tree.parent:
        line.append(tree.parent[line[-1][0]])
    tones: dict[int, Tone] = {ancestor: "blue" for ancestor, _ in line}
    tones[node] = "hot"
    tones |= dict.fromkeys(counted, "good")
    shown, edges = [line[-1][0]], []
    for parent, around in reversed(line):
        children = tree.children[parent]
        for child in (children[place] for place in window(len(children), around, CHILDREN)):
            times = counted.count(child)
            label = f"× {times}" if times > 1 else ""
            edges.append(
                Edge(f"#{parent + 1}", f"#{child + 1}", "plain" if child in tones else "dim", label)
            )
            shown.append(child)
    nodes = [
        Node(f"#{n + 1}", tones.get(n, "plain"), brief(tree.results[n]))
        if n <= node
        else Node(f"#{n + 1}", tones.get(n, "dim"))
        for n in shown
    ]
    return graph("This part of the tree", nodes, edges, key=KEY)
