"""Each blueprint's best plan, as the growth of its fleet of robots."""

from functools import partial

from twostars.frames import Line, Panel, Tone, Trace, series
from twostars.frames.ledgers import Ledger
from twostars.words import plural

from .factory import Plan
from .solution import UNEATEN, Blueprint, plans

ROBOTS: dict[str, Tone] = {"ore": "blue", "clay": "green", "obsidian": "violet", "geode": "gold"}


def trace(blueprints: list[Blueprint], part: int, *, minutes: int) -> Trace:
    chosen, total = (blueprints, 0) if part == 1 else (blueprints[:UNEATEN], 1)
    result = "sum of the qualities" if part == 1 else "product of the geodes"
    ledger = Ledger("Blueprints", "Blueprint", "Geodes", "Sum" if part == 1 else "Product")
    for (number, _), plan in zip(chosen, plans(chosen, minutes)):
        total = total + number * plan.geodes if part == 1 else total * plan.geodes
        caption = f"At best, blueprint {number} cracks {plural(plan.geodes, 'geode')}."
        yield ledger.step(caption, [number, plan.geodes, f"{total:,}"], partial(_fleet, plan))
    yield ledger.end(f"The {result} is {total:,}.", total)


def _fleet(plan: Plan) -> Panel:
    clock = range(len(plan.builds) + 1)
    fleets = [
        Line([(now, plan.builds[:now].count(kind) + (name == "ore")) for now in clock], tone, name)
        for kind, (name, tone) in enumerate(ROBOTS.items())
    ]
    return series("Robots in the best plan", fleets, axes=("Minute", "Robots"))
