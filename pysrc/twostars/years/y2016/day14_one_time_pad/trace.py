"""Each key with its triple, beside the five that confirms it."""

from functools import partial

from twostars.frames import Dots, Frame, Item, Panel, Trace, cells, series
from twostars.words import plural

from .solution import TRIPLE, Key, pad


def trace(salt: str, part: int, *, keys: int, stretch: int) -> Trace:
    found: list[Key] = []

    def frame(key: Key) -> Frame:
        digit = TRIPLE.findall(key.hash)[0]
        caption = (
            f"Key {len(found):,} is index {key.at:,}: its {digit * 3} is confirmed by {digit * 5}, "
            f"{plural(key.confirmed_at - key.at, 'index', 'indices')} later."
        )
        ranks = [(each.at, rank) for rank, each in enumerate(found, 1)]
        fives = {each.confirmed_at: rank for rank, each in enumerate(found, 1)}
        dots = [Dots(ranks, "blue", "a key"), Dots([*fives.items()], "hot", "a five")]
        panels = [
            _marked(f"The hash of {key.at:,}", key.hash, digit * 3),
            _marked(f"The hash of {key.confirmed_at:,}", key.by, digit * 5),
            series("Keys so far", dots=dots, axes=("Index", "Keys")),
        ]
        return Frame(caption, panels)

    for key in pad(salt, keys, stretch):
        found.append(key)
        yield partial(frame, key)
    yield Frame(f"Index {key.at:,} gives key {keys:,}.", frame(key).panels, key.at)


def _marked(title: str, digest: str, run: str) -> Panel:
    lit = range(digest.index(run), digest.index(run) + len(run))
    digits: list[Item] = [(d, "gold" if n in lit else "dim") for n, d in enumerate(digest)]
    return cells(title, digits)
