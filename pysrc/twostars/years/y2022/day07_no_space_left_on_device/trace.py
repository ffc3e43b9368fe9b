"""The tree, summed from its leaves up, and each directory judged once its size is known."""

from functools import partial

from twostars.frames import Item, Key, Panel, Trace, table
from twostars.frames.ledgers import Ledger
from twostars.words import brief, clipped

from .solution import Directory, part1, part2, sizes

KEY: Key = {"blue": "summed already"}


def trace(disk: list[Directory], part: int, **limits: int) -> Trace:
    answer = part1(disk, **limits) if part == 1 else part2(disk, **limits)
    totals = sizes(disk)

    def contents(index: int) -> Panel:
        directory = disk[index]
        rows: list[list[Item]] = [
            [(clipped(name) + "/", "blue"), (brief(totals[child]), "blue")]
            for name, child in directory.children.items()
        ]
        rows += [[clipped(name), brief(size)] for name, size in directory.files.items()]
        rows[12:] = [["…", "…"]] if rows[12:] else []
        return table(f"In {_path(disk, index)}", ["Name", "Size"], rows, key=KEY)

    ledger = Ledger("Directories", "Name", "Size", "Total" if part == 1 else "Best")
    best = 0 if part == 1 else totals[0]
    lacking = totals[0] + limits.get("needed", 0) - limits.get("capacity", 0)
    for index in reversed(range(len(disk))):
        size = totals[index]
        if part == 1:
            fits = size <= limits["small"]
            best += size * fits
            verdict = "is small enough to count" if fits else "is too large to count"
        else:
            fits = size >= lacking
            best = min(best, size) if fits else best
            verdict = f"{'covers' if fits else 'is short of'} the {brief(max(0, lacking))} lacking"
        name = clipped(disk[index].name)
        row: list[Item] = [name, (brief(size), "good" if fits else "dim"), brief(best)]
        caption = f"Directory {name} holds {brief(size)}, which {verdict}."
        yield ledger.step(caption, row, partial(contents, index))
    if part == 1:
        yield ledger.end(f"The small directories add up to {brief(answer)}.", answer)
    else:
        chosen = totals.index(answer)
        closing = f"Deleting {_path(disk, chosen)} frees {brief(answer)}, the least that will do."
        yield ledger.end(closing, answer, partial(contents, chosen))


def _path(disk: list[Directory], index: int) -> str:
    names: list[str] = []
    while index and len(names) < 4:
        names.append(clipped(disk[index].name))
        index = disk[index].parent
    return ("…/" if index else "/") + "/".join(reversed(names))
