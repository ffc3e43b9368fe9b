"""The smallest groups of the right weight, the best of them, and the rest in balance."""

from functools import partial
from math import prod

from twostars.frames import Item, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.words import brief, clipped, plural

from .packing import Group, without
from .solution import best_load, packer_for

TONES: tuple[Tone, ...] = ("blue", "green", "violet")


def trace(weights: list[int], part: int, *, groups: int) -> Trace:
    load, packer = best_load(weights, groups), packer_for(weights, groups)
    packages, answer = without(weights, ()), prod(load[0])
    ledger = Ledger(f"Groups that weigh {brief(packer.share)}", "Packages", "Entanglement")
    for size in range(1, len(load[0]) + 1):
        best = None
        for group in packer.choices(packages, size, packer.share):
            if best and prod(group) >= best:
                verdict = "is no better"
            elif packer.split(without(weights, group)) is None:
                verdict = "leaves packages that cannot be balanced"
            else:
                best, verdict = prod(group), "is the best so far"
            yield ledger.step(
                f"The group {_written(group)}, with entanglement {brief(prod(group))}, {verdict}.",
                [_written(group), (brief(prod(group)), "good" if prod(group) == best else "dim")],
                partial(_sleigh, packages, [group], "hot"),
            )
    yield ledger.step(
        f"Beside the best group, {_written(load[0])}, the rest can be balanced.",
        [_written(load[0]), brief(answer)],
        partial(_sleigh, packages, load, "gold"),
    )
    size_of_it = plural(len(load[0]), "package")
    yield ledger.end(f"With {size_of_it}, the least entanglement is {brief(answer)}.", answer)


def _written(group: Group) -> str:
    return clipped(" + ".join(map(brief, group)), 60)


def _sleigh(packages: Group, load: list[Group], tone: Tone) -> Panel:
    tones = [tone, *(TONES * len(load))]
    placed: dict[int, list[Tone]] = {}
    for group, its_tone in zip(load, tones):
        for package in group:
            placed.setdefault(package, []).append(its_tone)
    items: list[Item] = [
        (brief(package), placed[package].pop() if placed.get(package) else "plain")
        for package in reversed(packages)
    ]
    key = {each: f"group {number}" for number, each in enumerate(tones[: min(4, len(load))], 1)}
    return cells("The packages", items, key=key)
