"""The counts spreading back from the exit, a device at a time."""

from functools import partial

from twostars.frames import Key, Panel, Tone, Trace
from twostars.frames.ledgers import Ledger
from twostars.frames.views import network
from twostars.words import brief, plural

from .solution import ROUTES, Rack, counts

KEY: Key = {"hot": "counted now", "blue": "counted", "gold": "named in the puzzle"}


def trace(rack: Rack, part: int) -> Trace:
    start, stops = ROUTES[part]
    columns = ["Past neither", "Past one", "Past both"] if stops else ["Paths"]
    ledger = Ledger("Paths to “out”", "Device", *columns)
    totals: dict[str, str] = {}
    size = len(rack) if len(rack) <= 16 else 6  # devices that are drawn

    def picture(name: str) -> Panel:
        tones: dict[str, Tone] = dict.fromkeys(totals, "blue")
        tones |= dict.fromkeys([start, *stops, "out"], "gold")
        tones[name] = "hot"
        return network("Cables", rack, name, tones=tones, notes=totals, key=KEY, size=size)

    for name, found in counts(rack, start, stops):
        totals[name] = f"{sum(found):,}" if sum(found) < 10**7 else f"{len(str(sum(found)))} digits"
        caption = f"From “{name}”, {plural(sum(found), 'path leads', 'paths lead')} to the exit."
        if name in stops:
            caption += " Each now passes one more of the two devices."
        yield ledger.step(caption, [name, *map(brief, found)], partial(picture, name))
    passing = " by way of “dac” and “fft”" if stops else ""
    leading = plural(found[-1], "path leads", "paths lead")
    yield ledger.end(f"From “{start}”, {leading} to “out”{passing}.", found[-1])
