from twostars.spec import mistake

from .solution import Node, part2


@mistake(part=2)
def children_from_zero(nodes: list[Node]) -> int:
    """You get this if an entry of 1 picks the second child. It means the first."""
    return part2([(count, [entry + bool(count) for entry in entries]) for count, entries in nodes])


@mistake(part=2)
def child_counts_once(nodes: list[Node]) -> int:
    """You get this if a child that the metadata names twice is counted only once."""
    return part2([(count, list(set(entries)) if count else entries) for count, entries in nodes])
