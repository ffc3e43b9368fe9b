"""The battle round by round, beside the hit points. Part 2 first shows each failed power."""

from functools import partial
from typing import NamedTuple

from twostars.frames import Frame, Item, Legend, Line, Panel, Trace, grid, series, table
from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.progress import report, share
from twostars.words import plural

from .battle import MARKS, Battle
from .solution import fight_out, trials
from .turns import ELF, GOBLIN, WALL

LISTED = 10  # units; more are charted
LEGEND: Legend = {
    ".": ("open", "empty"),
    "#": ("wall", "solid"),
    "E": ("elf", "green"),
    "G": ("goblin", "bad"),
}
Armies = dict[int, list[tuple[int, int]]]  # each side's hit points after each round


class Unit(NamedTuple):
    kind: int
    health: int


def trace(cave: Grid, part: int, *, hit_points: int, goblin_power: int, elf_power: int) -> Trace:
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        with share(0, 0.5):
            if part == 2:
                yield from _failures(battle, elf_power)
            else:
                fight_out(battle, elf_power)
        with share(0.5, 1):
            yield from _replay(battle)


def _failures(battle: Battle, least: int) -> Trace:
    """Leaves the battle at the end of the first one that the elves win unharmed."""
    lasted: list[tuple[int, int]] = []
    caption = f"How much power do the elves need to lose no one? The first to try is {least:,}."
    yield Frame(caption, [_cave(battle, [])])
    for won in trials(battle, least):
        if won:
            return
        lasted.append((battle.elf_power, battle.rounds))
        how = f"an elf falls after {plural(battle.rounds, 'full round')}"
        caption = (
            f"With a power of {battle.elf_power}, {how if battle.over else 'the battle stalls'}."
        )
        chart = series(
            "Rounds until the first elf falls",
            [Line(lasted, "blue")],
            axes=("elves' power", "full rounds"),
            bars=True,
        )
        yield Frame(caption, [_cave(battle, []), chart])


def _replay(battle: Battle) -> Trace:
    last = battle.rounds
    battle.begin(battle.elf_power)
    armies: Armies = {ELF: [], GOBLIN: []}
    units = _units(battle, armies, 0)

    def frame(caption: str, hurt: list[int]) -> Frame:
        return Frame(caption, [_cave(battle, hurt), _health(battle, units, hurt, armies, last)])

    elves, goblins = plural(battle.elves, "elf", "elves"), plural(battle.goblins, "goblin")
    yield frame(
        f"The battle starts: {elves} with a power of {battle.elf_power}, against {goblins}.", []
    )
    while not battle.over:
        before, counts, now = units, (battle.elves, battle.goblins), battle.rounds + 1
        blows = battle.fight(1)
        units = _units(battle, armies, now)
        hurt = [at for at, unit in units.items() if at in before and _struck(before[at], unit)]
        news = [f"{plural(blows, 'blow')} landed" if blows else "the armies closed in"]
        if battle.elves < counts[0]:
            news.append(f"{plural(counts[0] - battle.elves, 'elf', 'elves')} fell")
        if battle.goblins < counts[1]:
            news.append(f"{plural(counts[1] - battle.goblins, 'goblin')} fell")
        cut = "" if battle.rounds == now else ", cut short"
        yield partial(frame, f"Round {now:,}{cut}: {', and '.join(news)}.", hurt)
        report(now, last + 1)
    left, answer = sum(unit.health for unit in units.values()), battle.outcome()
    caption = (
        f"The {'goblins' if battle.goblins else 'elves'} win: {plural(last, 'full round')} × "
        f"{plural(left, 'hit point')} left = {answer:,}."
    )
    yield frame(caption, [])._replace(answer=answer)


def _struck(before: Unit, after: Unit) -> bool:
    return before.kind == after.kind and after.health < before.health


def _units(battle: Battle, armies: Armies, now: int) -> dict[int, Unit]:
    """The units by place. Adds their hit points to each army's history."""
    squares = enumerate(zip(battle.field.squares[:], battle.field.health[:]))
    units = {at: Unit(kind, health) for at, (kind, health) in squares if kind > WALL}
    for kind, history in armies.items():
        history.append((now, sum(unit.health for unit in units.values() if unit.kind == kind)))
    return units


def _cave(battle: Battle, hurt: list[int]) -> Panel:
    marks = battle.field.squares[:].tobytes().translate(MARKS.ljust(256))
    rows = battle.cave.with_cells(marks.decode()).rows()
    return grid("The cave", rows, LEGEND, lit=map(battle.cave.point, hurt))


def _health(
    battle: Battle, units: dict[int, Unit], hurt: list[int], armies: Armies, last: int
) -> Panel:
    if sum(battle.armies) > LISTED:
        thin = last // 300 + 1
        return series(
            "Hit points of each army",
            [
                Line(armies[ELF][::thin], "green", "elves"),
                Line(armies[GOBLIN][::thin], "bad", "goblins"),
            ],
            axes=("round", "hit points"),
            bounds=(0, 0, last + 1, max(battle.armies) * battle.hit_points),
        )
    rows: list[tuple[Item, ...]] = [
        (
            LEGEND[chr(MARKS[kind])],
            "{},{}".format(*battle.cave.point(at)),
            (health, "hot") if at in hurt else health,
        )
        for at, (kind, health) in units.items()
    ]
    return table(
        "In reading order", ("Unit", "At x,y", "Hit points"), rows, key={"hot": "lost some"}
    )
