"""Each bank with its chosen batteries. The first goes battery by battery."""

from functools import partial

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, cells, window
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import chosen, joltage

KEY: Key = {"green": "turned on", "blue": "could be next", "hot": "the first of the highest"}
SHOWN = 100  # batteries


def trace(banks: list[str], part: int, *, batteries: int) -> Trace:
    def judge(bank: str) -> Verdict:
        tones: dict[int, Tone] = dict.fromkeys(chosen(bank, batteries), "green")
        best = joltage(bank, batteries)
        caption = f"This bank gives at most {brief(best)} jolts."
        return Verdict(best, caption, [brief(best)], partial(_bank, bank, tones, min(tones)))

    first = banks[0]
    places = list(chosen(first, batteries))
    for done, place in enumerate(places):
        start, left = places[done - 1] + 1 if done else 0, batteries - done - 1
        tones: dict[int, Tone] = dict.fromkeys(range(start, len(first) - left), "blue")
        tones |= dict.fromkeys(places[:done], "green")
        tones[place] = "hot"
        caption = (
            f"With {plural(left, 'battery', 'batteries')} to follow, {first[place]} is the best."
        )
        yield Frame(caption, [_bank(first, tones, place)])
    yield from tally(
        banks, judge, ["Joltage"], lambda n: f"The banks give {brief(n)} jolts in all."
    )


def _bank(bank: str, tones: dict[int, Tone], focus: int) -> Panel:
    shown = window(len(bank), focus, SHOWN)
    items: list[Item] = [(bank[place], tones.get(place, "dim")) for place in shown]
    key = {tone: meaning for tone, meaning in KEY.items() if tone in tones.values()}
    return cells("The bank" if len(bank) <= SHOWN else "Part of the bank", items, key=key)
