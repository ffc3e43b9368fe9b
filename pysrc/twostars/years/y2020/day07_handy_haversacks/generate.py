"""Colours in layers, each holding colours from the layers below, with gold in the middle.

Many ways lead to the same colour, so that counting ways instead of colours goes wrong.
"""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, product
from random import Random

from twostars.text import Paste

from .solution import GOLD, Rules, parse

LAYERS = 14
INNER_LAYERS, INNER_WIDTH = 6, 6  # below gold, where real rules have some 30 colours
FINISHES = (
    "shiny bold brushed chalky cool creamy dappled dusty fiery flecked frosted glazed glossy hazy "
    "icy inky marbled matte mellow milky misty mottled neat pearly quilted rich rusty silky smoky "
    "soft velvet warm waxy woven"
)
HUES = (
    "gold amber azure cedar cherry cobalt copper cream denim ginger hazel ivory jade khaki lemon "
    "lilac mauve mint navy ochre peach pine rose ruby sand sepia slate"
)


def generate(rng: Random, size: int, rare: bool) -> str:
    colours, depth = _colours(rng, size), min(LAYERS, max(3, size * 2 // 3))
    middle, width = min(INNER_LAYERS, depth // 2), min(INNER_WIDTH, size // depth)
    layers = [colours[start : middle * width : middle] for start in range(middle)]
    layers += [colours[middle * width + start :: depth - middle] for start in range(depth - middle)]
    layers[middle][0] = GOLD
    rules: Rules = {colour: {} for colour in layers[0]}
    below = list(layers[0])
    for lower, layer in pairwise(layers):
        for colour in layer:
            picks = rng.randint(2 if colour == GOLD else 1, 4)
            inner = [rng.choice(lower if rng.random() < 0.65 else below) for _ in range(picks)]
            rules[colour] = {name: rng.randint(1, 5) for name in inner}
        below += layer
    for outer in layers[middle + 1][: rng.randint(3, 6)]:
        rules[outer] = dict(list(rules[outer].items())[:3]) | {GOLD: rng.randint(1, 5)}
    if rare:
        rules[GOLD][rng.choice(list(rules[GOLD]))] = rng.randint(10, 25)
    return _written(dict(rng.sample(list(rules.items()), size)))


def _colours(rng: Random, count: int) -> list[str]:
    finishes = FINISHES.split()
    if count > 900:
        finishes += map("".join, product("dfklmprtvz", "aeiu", "lmrv", "aeiy"))
    names = [f"{finish} {hue}" for finish in finishes for hue in HUES.split()]
    return rng.sample(names[1:], count)  # the first is gold's own


def _written(rules: Rules) -> str:
    lines = []
    for colour, contents in rules.items():
        listed = ", ".join(f"{n} {inner} bag{'s' * (n > 1)}" for inner, n in contents.items())
        lines.append(f"{colour} bags contain {listed or 'no other bags'}.\n")
    return "".join(lines)


def rarity(rules: Rules) -> str | None:
    held = {inner for contents in rules.values() for inner in contents}
    if held - rules.keys():
        return "a colour with no rule"
    if any(colour.count(" ") != 1 or "-" in colour for colour in rules):
        return "a colour whose name is not two words"
    if any(count > 9 for contents in rules.values() for count in contents.values()):
        return "a count of more than one digit"
    if GOLD not in held or not rules[GOLD]:
        return "a gold bag that is empty, or that nothing holds"
    try:
        TopologicalSorter(rules).prepare()
    except CycleError:
        return "colours that contain each other"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Drop colours along with every mention of them, then single items, then lower the counts."""
    rules = parse(Paste(text).text("lower"))
    others = [colour for colour in rules if colour != GOLD]
    span = (len(others) + 1) // 2
    while span:
        for start in range(0, len(others), span):
            gone = set(others[start : start + span])
            kept = (colour for colour in rules if colour not in gone)
            yield _written({c: {i: n for i, n in rules[c].items() if i not in gone} for c in kept})
        span //= 2
    for colour, contents in rules.items():
        for inner, count in contents.items():
            yield _written(rules | {colour: {i: n for i, n in contents.items() if i != inner}})
            for lower in range(1, min(count, 3)):
                yield _written(rules | {colour: contents | {inner: lower}})
