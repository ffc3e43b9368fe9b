"""Each array and object in reading order, with its own members."""

from functools import partial
from typing import Any

from twostars.frames import Item, Key, Panel, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, clipped, plural

from .solution import Container, is_red, members, numbers, walk

SHOWN = 24  # members
KEY: Key = {"good": "counted", "blue": "looked into later", "bad": "spoils the object"}


def trace(document: Container, part: int) -> Trace:
    def ignored(container: Container) -> bool:
        return part == 2 and is_red(container)

    def judge(container: Container) -> Verdict:
        kind = "array" if isinstance(container, list) else "object"
        detail = partial(_members, container, kind, ignored(container))
        if ignored(container):
            caption = "This object has the value “red”, so nothing in it counts."
            return Verdict(0, caption, [kind, ("ignored", "bad")], detail)
        own = numbers(container)
        caption = (
            f"This {kind} has {plural(len(own), 'number')} of its own, worth {brief(sum(own))}."
        )
        return Verdict(sum(own), caption, [kind, brief(sum(own))], detail)

    def closing(total: int) -> str:
        return f"The numbers that count add up to {brief(total)}."

    return tally(list(walk(document, ignored)), judge, ["Kind", "Adds"], closing)


def _members(container: Container, kind: str, ignored: bool) -> Panel:
    def item(member: Any) -> Item:
        nested = "[…]" if isinstance(member, list) else "{…}" if isinstance(member, tuple) else ""
        label = nested or clipped(str(member), 12)
        if ignored:
            return label, "bad" if member == "red" else "dim"
        return label, "blue" if nested else "good" if type(member) is int else "plain"

    keys = [clipped(key, 8) for key, _ in container[:SHOWN]] if kind == "object" else []
    return cells(f"This {kind}", map(item, members(container)[:SHOWN]), indices=keys, key=KEY)
