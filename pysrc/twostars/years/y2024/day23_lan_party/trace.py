"""Computers on a circle with the links among them: each t's triangles, then ever larger groups."""

from functools import partial
from itertools import combinations, islice
from math import cos, sin, tau

from twostars.frames import Dots, Frame, Line, Panel, Tone, Trace, path
from twostars.frames.ledgers import Ledger
from twostars.words import clipped, plural

from .solution import Network, chiefs, members, part2, parties, triangles

DRAWN = 24  # computers


def trace(network: Network, part: int) -> Trace:
    return (_triangles if part == 1 else _parties)(network)


def _triangles(network: Network) -> Trace:
    ledger, total = Ledger("Names that start with t", "Name", "New sets", "Total"), 0
    for chief, count in triangles(network, chiefs(network)):
        total += count
        name = network.names[chief]
        caption = f"“{name}” is in {plural(count, 'set')} of three not yet counted."
        picture = partial(_circle, network, 1 << chief, network.linked[chief], "hot", name)
        yield ledger.step(caption, [name, f"{count:,}", f"{total:,}"], picture)
    yield ledger.end(f"Sets of three with a name that starts with t: {total:,}.", total)


def _parties(network: Network) -> Trace:
    password, best = part2(network), 0

    def frame(group: int, best: int) -> Frame:
        near = network.linked[next(members(group))] & ~group
        verdict = "the most so far" if group.bit_count() > best.bit_count() else "as many as before"
        caption = f"These {group.bit_count()} computers are all linked: {verdict}."
        return Frame(caption, [_circle(network, group, near, "hot", "the group")])

    for group in parties(network):
        yield partial(frame, group, best)
        best = group
    caption = f"No other group has {best.bit_count()}. The password is {clipped(password, 80)}."
    yield Frame(caption, [_circle(network, best, 0, "gold", "the party")], password)


def _circle(network: Network, group: int, near: int, tone: Tone, label: str) -> Panel:
    shown = list(islice(members(group | near), DRAWN))
    turn = tau / len(shown)
    at = {
        one: (round(100 * sin(turn * i)), round(-100 * cos(turn * i)))
        for i, one in enumerate(shown)
    }
    inside = [one for one in shown if group >> one & 1]
    links = [pair for pair in combinations(shown, 2) if network.linked[pair[0]] >> pair[1] & 1]
    marked = {pair for pair in links if len({*pair} & {*inside}) == min(2, len(inside))}
    lines = [
        Line([at[one] for one in pair], tone if pair in marked else "blue")
        for pair in sorted(links, key=marked.__contains__)
    ]

    def dots(computers: list[int], tone: Tone, label: str) -> list[Dots]:
        names = [network.names[one] for one in computers]
        return [Dots([at[one] for one in computers], tone, label, names)] if computers else []

    others = dots([one for one in shown if one not in inside], "blue", "neighbours")
    return path("Links", lines, others + dots(inside, tone, label), ruled=False)
