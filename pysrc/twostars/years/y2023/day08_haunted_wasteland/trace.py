"""The walk through the network, and then each ghost's rhythm."""

from itertools import islice

from twostars.frames import Dots, Item, Key, Panel, Tone, Trace, cells, series, window
from twostars.frames.ledgers import Ledger
from twostars.frames.stories import evolution
from twostars.frames.views import network
from twostars.words import brief, plural

from .solution import Ghost, Maps, haunt, part1, part2, starts, walk

KEY: Key = {"hot": "now", "gold": "the goal"}


def trace(maps: Maps, part: int) -> Trace:
    return _walking(maps) if part == 1 else _haunting(maps)


def _walking(maps: Maps) -> Trace:
    steps = part1(maps)
    exits = {node: sorted({*sides} - {node}) for node, sides in maps.nodes.items()}

    def picture(state: tuple[int, str]) -> list[Panel]:
        step, node = state
        at = step % len(maps.turns)
        shown = window(len(maps.turns), at)
        turns: list[Item] = [("LR"[maps.turns[i]], "hot" if i == at else "plain") for i in shown]
        tones: dict[str, Tone] = {node: "hot", "ZZZ": "gold"}
        return [
            network("The network", exits, node, tones=tones, key=KEY, size=10),
            cells("The turns", turns, indices=(i + 1 for i in shown), key={"hot": "next"}),
        ]

    return evolution(
        enumerate(islice(walk(maps, "AAA"), steps + 1)),
        picture,
        lambda step, state: f"After {plural(step, 'step')}, the camel is on {state[1]}.",
        lambda _: (f"The camel reaches ZZZ in {plural(steps, 'step')}.", steps),
    )


def _haunting(maps: Maps) -> Trace:
    answer, ghosts = part2(maps), haunt(maps)
    ledger = Ledger("Ghosts", "Start", "First goal", "Period", "Goals in a period")
    horizon = 4 * max(ghost.lead + ghost.period for ghost in ghosts)
    rows: list[Dots] = []

    def rhythms() -> Panel:
        bounds = 0, 0, horizon, len(rows) + 1
        return series(
            "When each is on a goal", dots=rows[-8:], axes=("step", "ghost"), bounds=bounds
        )

    for number, (start, ghost) in enumerate(zip(starts(maps), ghosts), 1):
        rows.append(Dots([(step, number) for step in _visits(ghost, horizon)], "blue"))
        first, period = ghost.goals[0], ghost.period
        yield ledger.step(
            f"The ghost from {start} first stands on a goal after {plural(first, 'step')}, "
            f"and its way repeats every {period:,}.",
            [start, f"{first:,}", f"{period:,}", sum(goal > ghost.lead for goal in ghost.goals)],
            rhythms,
        )
    yield ledger.end(f"The first step at which all stand on goals is {brief(answer)}.", answer)


def _visits(ghost: Ghost, horizon: int) -> list[int]:
    """Up to 60 of the first steps at which it stands on a goal."""
    again = [goal for goal in ghost.goals[:60] if goal > ghost.lead]
    later = [goal + lap * ghost.period for lap in range(1, 60) for goal in again]
    return [step for step in [*ghost.goals[:60], *later][:60] if step <= horizon]
