"""Arrays and objects up to seven deep, of colours and numbers, under keys of one letter."""

import json
import re
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase
from typing import Any

from twostars.making import partition

from .solution import Container, members, walk

COLOURS = ["red", "orange", "yellow", "green", "blue", "violet"]
ODDITIES: list[Any] = [True, None, "7 reds", {"red": 5}, []]


def generate(rng: Random, size: int, rare: bool) -> str:
    def value(leaves: int, depth: int) -> Any:
        if leaves > 1 or (depth < 7 and rng.random() < 0.05):
            return container(leaves, depth + 1, rng.random() < 0.5)
        if rare and rng.random() < 0.2:
            return rng.choice(ODDITIES)
        if depth > 1 and rng.random() < 0.5:
            return rng.choice(COLOURS + ["red"] * 3 * (size < 100))
        return rng.randint(-49, 199)

    def container(leaves: int, depth: int, keyed: bool) -> Any:
        count = leaves if depth == 7 else min(leaves, rng.randint(2 if leaves < 50 else 5, 10))
        values = [value(share, depth) for share in partition(rng, leaves, count)]
        if not keyed or count > 10:
            return values
        return dict(zip(rng.sample(ascii_lowercase[:count], count), values))

    document = container(size, 1, True)
    return _written(list(document.values()) if size > 100 and rng.random() < 0.5 else document)


def rarity(document: Container) -> str | None:
    for container in walk(document, lambda _: False):
        if not container:
            return "an empty array or object"
        keys = [key for key, _ in container] if isinstance(container, tuple) else []
        if len(set(keys)) < len(keys) or not all(re.fullmatch("[a-z]", key) for key in keys):
            return "a key that is not a letter of its own"
        if any(type(m) not in (int, list, tuple) and m not in COLOURS for m in members(container)):
            return "a value that is neither a number nor a colour"
    return None


def shrinks(text: str) -> Iterator[str]:
    return map(_written, _smaller(json.loads(text)))


def _smaller(node: Any) -> Iterator[Any]:
    """Only one of its members; without one; with one made smaller."""
    pairs = list(node.items() if isinstance(node, dict) else enumerate(node))

    def rebuilt(kept: list[tuple[Any, Any]]) -> Any:
        return dict(kept) if isinstance(node, dict) else [member for _, member in kept]

    nested = [(at, *pair) for at, pair in enumerate(pairs) if isinstance(pair[1], dict | list)]
    yield from (member for _, _, member in nested)
    yield from (rebuilt(pairs[:at] + pairs[at + 1 :]) for at in range(len(pairs)))
    for at, key, member in nested:
        for less in _smaller(member):
            yield rebuilt([*pairs[:at], (key, less), *pairs[at + 1 :]])


def _written(document: Any) -> str:
    return json.dumps(document, separators=(",", ":")) + "\n"
