"""Each bridge that beats all before it, beside the components that it leaves over."""

from collections import Counter

from twostars.frames import Frame, Item, Key, Panel, Trace, cells
from twostars.words import plural

from .search import Component, better_bridges
from .solution import LENGTH, strength

SHOWN = 80
KEY: Key = {"blue": "as before", "hot": "newly laid"}


def trace(components: list[Component], part: int) -> Trace:
    def picture(bridge: list[Component], kept: int, done: bool = False) -> list[Panel]:
        laid: list[Item] = [
            (f"{a}/{b}", "gold" if done else "blue" if place < kept else "hot")
            for place, (a, b) in enumerate(bridge)
        ]
        spare = Counter(map(_written, components)) - Counter(map(_written, bridge))
        left: list[Item] = [(name, "dim") for name in spare.elements()]
        return [
            cells("The bridge, from port 0", laid[-SHOWN:], key=None if done else KEY),
            cells("Left over", left[:SHOWN]),
        ]

    def described(bridge: list[Component]) -> str:
        return f"{plural(len(bridge), 'component')} and a strength of {strength(bridge):,}"

    before: list[Component] = []
    for bridge in better_bridges(components, LENGTH * (part - 1)):
        kept = next((n for n, (a, b) in enumerate(zip(before, bridge)) if a != b), len(before))
        caption = f"The best so far: {described(bridge)}." if bridge else "Nothing is laid yet."
        yield Frame(caption, picture(bridge, kept))
        before = bridge
    caption = f"The {'strongest' if part == 1 else 'longest'} bridge has {described(bridge)}."
    yield Frame(caption, picture(bridge, 0, done=True), strength(bridge))


def _written(component: Component) -> str:
    return f"{min(component)}/{max(component)}"
