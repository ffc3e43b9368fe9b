"""The two plain ways to give each name a slot of its own. `matching` has the general, quick one."""

from collections.abc import Collection, Iterator, Mapping

from twostars.lib.matching import Name, Slot
from twostars.progress import report

_WHOLE = 10**15  # each branch of the search gets an equal share of its parent's part of this


def every_assignment(options: Mapping[Name, Collection[Slot]]) -> Iterator[dict[Name, Slot]]:
    """Try each free slot for each name in turn, backing up at a dead end."""
    names, visited = list(options), 0
    stack: list[tuple[tuple[Slot, ...], int, int]] = [((), 0, _WHOLE)]
    while stack:
        taken, passed, width = stack.pop()
        if (visited := visited + 1) % 1_000 == 0:
            report(passed, _WHOLE)
        if len(taken) == len(names):
            yield dict(zip(names, taken))
        elif free := [slot for slot in options[names[len(taken)]] if slot not in taken]:
            width //= len(free)
            stack += reversed(
                [((*taken, s), passed + i * width, width) for i, s in enumerate(free)]
            )


def eliminations(options: Mapping[Name, Collection[Slot]]) -> Iterator[tuple[Name, Slot]]:
    """Settle a name with one option left and cross that slot out, for as long as there is one."""
    left = {name: set(slots) for name, slots in options.items()}
    while forced := [name for name, slots in left.items() if len(slots) == 1]:
        [slot] = left.pop(forced[0])
        for slots in left.values():
            slots.discard(slot)
        yield forced[0], slot
