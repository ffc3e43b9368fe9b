"""Marker by marker: the data that it repeats, and the length that the file has grown to."""

from functools import partial

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.progress import tracked
from twostars.words import brief, plural

from .solution import Marker, expanded_length, nested, outermost

KEY: Key = {"hot": "the marker", "blue": "its data"}


def trace(file: str, part: int) -> Trace:
    markers = [(marker, 1) for marker in outermost(file)] if part == 1 else nested(file)
    if markers is None:
        length = expanded_length(file)
        caption = (
            f"The markers do not nest. Written out, the file has {plural(length, 'character')}."
        )
        yield Frame(caption, [cells("The file", file[:48])], length)
        return
    ledger, length = Ledger("Markers", "Marker", "Copies of it", "Change", "Length"), len(file)
    for marker, copies in tracked(markers):
        length += marker.gain * copies
        written, data = file[marker.start : marker.end], marker.reach - marker.end
        caption = f"{written} puts down {plural(data, 'character')} {plural(marker.times, 'time')}"
        caption += f", and itself comes {brief(copies)} times." if copies != 1 else "."
        row = [written, brief(copies), brief(marker.gain * copies), brief(length)]
        yield ledger.step(caption, row, partial(_stretch, file, marker))
    yield ledger.end(f"Decompressed, the file has {plural(length, 'character')}.", length)


def _stretch(file: str, marker: Marker) -> Panel:
    def tone(at: int) -> Tone:
        if not marker.start <= at < marker.reach:
            return "dim"
        return "hot" if at < marker.end else "blue"

    start = max(0, marker.start - 3)
    items: list[Item] = [(c, tone(at)) for at, c in enumerate(file[start : start + 36], start)]
    return cells(f"The file, from character {start + 1:,}", items, key=KEY)
