"""Reads the programs, and checks that they form one tower."""

from typing import NamedTuple

from twostars.text import Text
from twostars.words import quoted

_LINE = r"(\w+) ?\( ?(\d+) ?\)(?: ?-> ?(\w+(?: ?, ?\w+)*))?"


class Tower(NamedTuple):
    weights: dict[str, int]  # in the order of the lines
    held: dict[str, list[str]]
    order: list[str]  # from the bottom up, level by level


def read_tower(text: Text) -> Tower:
    records = text.records(_LINE, "a line like “abc (12)” or “abc (12) -> de, fg”")
    text.distinct((name for name, _, _ in records), "The program")
    weights = {name: int(weight) for name, weight, _ in records}
    held = {name: names.replace(",", " ").split() for name, _, names in records}
    carried = set()
    for index, names in enumerate(held.values()):
        for name in names:
            if name not in held:
                raise text.error(index, f"{quoted(name)} has no line. Was the paste cut off?")
            if name in carried:
                raise text.error(index, f"{quoted(name)} is held up twice.")
            carried.add(name)
    order = [name for name in held if name not in carried]
    if len(order) > 1:
        message = f"Nothing holds up {quoted(order[1])}, nor {quoted(order[0])}: two towers."
        raise text.error(list(held).index(order[1]), message)
    for name in order:
        order += held[name]
    if astray := held.keys() - order:
        index, name = next((index, name) for index, name in enumerate(held) if name in astray)
        raise text.error(index, f"{quoted(name)} stands on programs that hold each other up.")
    return Tower(weights, held, order)
