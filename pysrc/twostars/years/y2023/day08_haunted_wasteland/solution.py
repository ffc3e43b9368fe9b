"""Haunted Wasteland: each ghost ends up in a cycle, and the cycles' goals are congruences."""

from collections.abc import Iterator
from itertools import cycle, islice, product
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.numbers import Congruence, both
from twostars.progress import share, tracked
from twostars.text import Text

from .meta import PAIRINGS, STEPS


class Maps(NamedTuple):
    turns: list[int]  # 0 is left and 1 is right
    nodes: dict[str, tuple[str, str]]


class Ghost(NamedTuple):
    """After `lead` steps it repeats itself every `period`. Its goals up to then are listed."""

    lead: int
    period: int
    goals: list[int]

    def arrivals(self, steps: set[int]) -> set[int]:
        """Those of some steps after which it stands on a goal."""
        lead, period, goals = self.lead, self.period, set(self.goals)
        return {step for step in steps if min(step, lead + (step - lead - 1) % period + 1) in goals}


def parse(text: Text) -> Maps:
    turns, network = text.split(r"[^=]+$", "a line of L and R")
    sides = ["LR".index(turn) for turn in turns.characters("LR")]
    form = "{node:word} = ({left:word}, {right:word})"
    network.line(0, form)
    rows = network.each(form)
    network.distinct((row[0] for row in rows), "The node")
    nodes = {node: (left, right) for node, left, right in rows}
    network.check(rows, lambda row: nodes.keys() >= {*row}, "exits to nodes that have a line")
    return Maps(sides, nodes)


def part1(maps: Maps) -> int:
    if "AAA" not in maps.nodes:
        raise NoAnswer("There is no node AAA to start from.")
    states = min(len(maps.nodes) * len(maps.turns), STEPS.most + 1)
    for step, node in enumerate(STEPS.over(islice(walk(maps, "AAA"), states))):
        if node == "ZZZ":
            return step
    raise NoAnswer("The way from AAA goes round in a circle that misses ZZZ.")


def part2(maps: Maps) -> int:
    with share(0, 0.5):
        ghosts = haunt(maps)
    latest = max(ghosts, key=lambda ghost: ghost.lead)
    early = set(latest.goals)
    for ghost in ghosts:
        early = ghost.arrivals(early)
    if early:
        return min(early)
    after = latest.lead + 1
    return min(after + (remainder - after) % modulus for remainder, modulus in meetings(ghosts))


def walk(maps: Maps, node: str) -> Iterator[str]:
    for turn in cycle(maps.turns):
        yield node
        node = maps.nodes[node][turn]


def starts(maps: Maps) -> list[str]:
    if found := [node for node in maps.nodes if node.endswith("A")]:
        return found
    raise NoAnswer("No node's name ends in A, so no ghost sets out.")


def haunt(maps: Maps) -> list[Ghost]:
    """Follow each ghost until it begins the turns on a node where it has begun them before."""
    turns, nodes = maps
    ends = {node for node in nodes if node.endswith("Z")}
    ghosts, left = [], STEPS.most
    for node in tracked(starts(maps)):
        begun: dict[str, int] = {}
        step, goals = 0, []
        while node not in begun:
            begun[node] = step
            for now, turn in enumerate(turns, step + 1):
                node = nodes[node][turn]
                if node in ends:
                    goals.append(now)
            step += len(turns)
            if step > left:
                raise STEPS.error()
        left -= step
        ghosts.append(Ghost(begun[node], step - begun[node], goals))
    return ghosts


def meetings(ghosts: list[Ghost]) -> list[Congruence]:
    """The steps at which all stand on goals, once all are in their cycles."""
    shared, pairings = [Congruence(0, 1)], 0
    for lead, period, goals in ghosts:
        own = [Congruence(goal % period, period) for goal in goals if goal > lead]
        pairings += len(shared) * len(own)
        if pairings > PAIRINGS.most:
            raise PAIRINGS.error()
        shared = [met for pair in product(shared, own) if (met := both(*pair))]
    if not shared:
        raise NoAnswer("The ghosts never all stand on nodes that end in Z at once.")
    return shared
