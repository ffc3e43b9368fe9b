"""The end of the scoreboard as it grows, and where on the whole board the elves are."""

from twostars.errors import TooLarge
from twostars.frames import Dots, Frame, Item, Line, Panel, Tone, Trace, cells, series
from twostars.kernel import Memory
from twostars.progress import report, share
from twostars.words import plural

from . import solution
from .kitchen import Kitchen
from .meta import SKIPPED

ONE_BY_ONE = 60  # recipes; a longer run then goes on in leaps
LEAPS = 120
SHOWN = 30  # scores


def trace(digits: str, part: int, *, scores: int = 0, limit: int = 0) -> Trace:
    with share(0, 0.5):
        start = (
            solution.part2(digits, limit=limit) if part == 2 else solution.recipes_to_skip(digits)
        )
    if start > SKIPPED.most:
        raise TooLarge(f"A board of more than {SKIPPED.most:,} recipes cannot be shown.")
    sought = range(start, start + (scores if part == 1 else len(digits)))
    walks: tuple[list[tuple[int, int]], ...] = ([], [])
    with Memory() as memory:
        kitchen = Kitchen(memory, max(2, sought.stop))
        yield Frame("The board starts with two recipes, an elf on each.", _picture(kitchen, walks))
        while kitchen.made < sought.stop:
            if kitchen.made > ONE_BY_ONE:
                kitchen.make(min(sought.stop - 2, kitchen.made + sought.stop // LEAPS))
            before, (one, other) = kitchen.made, (kitchen.board[elf] for elf in kitchen.elves)
            kitchen.make(before + 1)
            caption = (
                f"{one} + {other} = {one + other} added {plural(kitchen.made - before, 'recipe')}, "
                f"making {kitchen.made:,}. The elves stepped {one + 1} and {other + 1} forward."
            )
            yield Frame(caption, _picture(kitchen, walks, range(before, kitchen.made), "hot"))
            report(sought.stop + kitchen.made, 2 * sought.stop + 1)
        found = "".join(map(str, kitchen.board[start : sought.stop]))
        caption = (
            f"After {plural(start, 'recipe')}, the board reads {found}."
            if part == 1
            else f"The digits {digits} first appear with {plural(start, 'recipe')} to their left."
        )
        panels = _picture(kitchen, walks, sought, "gold")
        yield Frame(caption, panels, found if part == 1 else start)


def _picture(
    kitchen: Kitchen,
    walks: tuple[list[tuple[int, int]], ...],
    marked: range = range(0),
    tone: Tone = "plain",
) -> list[Panel]:
    """Adds the elves' places to their walks, and draws both."""
    made, (first, second) = kitchen.made, kitchen.elves
    for walk, elf in zip(walks, kitchen.elves):
        walk.append((made, elf))
    shown = range(max(0, made - (SHOWN if made < 1_000 else SHOWN // 2)), made)
    tones: dict[int, Tone] = {first: "blue", second: "violet"}
    tones |= {at: tone for at in shown if at in marked and (tone == "gold" or at not in tones)}
    items: list[Item] = [
        (score, tones.get(at, "plain")) for at, score in zip(shown, kitchen.board[shown[0] : made])
    ]
    return [
        cells(
            "The end of the scoreboard" if shown[0] else "The scoreboard",
            items,
            indices=shown,
            key={"blue": "first elf", "violet": "second elf", "hot": "new", "gold": "sought"},
        ),
        series(
            "The elves' laps of the board",
            [
                Line([(0, 0), (made, made)], "dim", "end of the board"),
                Line(walks[0], "blue", "first elf"),
                Line(walks[1], "violet", "second elf"),
            ],
            [Dots(walks[0][-1:], "blue"), Dots(walks[1][-1:], "violet")],
            axes=("recipes made", "place on the board"),
        ),
    ]
