"""Each replacement and what it makes, or the molecule as it grows from e."""

from functools import partial

from twostars.frames import Item, Panel, Trace, cells, window
from twostars.frames.ledgers import Ledger
from twostars.words import clipped, plural

from .grammar import elements
from .machine import START, Machine, Move, results
from .solution import shortest_way

SHOWN = 48  # elements


def trace(machine: Machine, part: int) -> Trace:
    return _calibration(machine) if part == 1 else _growth(machine)


def _calibration(machine: Machine) -> Trace:
    ledger, seen = Ledger("Replacements", "Rule", "Letter", "Result", "Molecules"), set[str]()
    for move, made in results(*machine):
        known = made in seen
        seen.add(made)
        outcome = "a molecule that was made before" if known else "a new molecule"
        yield ledger.step(
            f"{_named(move)} at letter {move.at + 1:,} makes {outcome}.",
            [_named(move), move.at + 1, ("known", "bad") if known else ("new", "good"), len(seen)],
            partial(_molecule, made, move),
        )
    yield ledger.end(f"One replacement can make {plural(len(seen), 'molecule')}.", len(seen))


def _growth(machine: Machine) -> Trace:
    ledger, molecule = Ledger("Replacements", "Rule", "Letters", "Steps"), START
    way = shortest_way(machine)
    for step, move in enumerate(way, 1):
        molecule = move.on(molecule)
        made = molecule if len(molecule) <= 24 else plural(len(molecule), "letter")
        yield ledger.step(
            f"{_named(move)} at letter {move.at + 1:,} gives {made}.",
            [_named(move), len(molecule), step],
            partial(_molecule, molecule, move),
        )
    yield ledger.end(f"The medicine takes {plural(len(way), 'step')}, and no fewer.", len(way))


def _named(move: Move) -> str:
    return " → ".join(map(clipped, move.rule))


def _molecule(molecule: str, move: Move) -> Panel:
    end = move.at + len(move.rule.new)
    before = elements(molecule[: move.at])
    items: list[Item] = [*before, *((new, "hot") for new in elements(move.rule.new))]
    items += elements(molecule[end:])
    shown = window(len(items), len(before), SHOWN)
    gap: list[Item] = [("…", "dim")]
    cut = (
        gap * (shown.start > 0) + items[shown.start : shown.stop] + gap * (shown.stop < len(items))
    )
    return cells("The molecule", cut, key={"hot": "just made"})
