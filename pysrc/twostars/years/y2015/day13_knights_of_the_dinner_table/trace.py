"""The table filling up, with the happiest row of each length."""

from itertools import pairwise

from twostars.frames import Frame, Item, Panel, Trace, ring, table
from twostars.words import brief, clipped

from .solution import Party, bond, rows, seating, with_you


def trace(party: Party, part: int) -> Trace:
    party = party if part == 1 else with_you(party)
    names = [clipped(name, 10) for name in party.names]

    def picture(row: tuple[int, ...], closed: bool, happiness: int) -> list[Panel]:
        seats: list[Item] = [(names[guest], "gold" if closed else "blue") for guest in row]
        seats += [("", "dim")] * (len(names) - len(row))
        pairs: list[list[Item]] = [
            [f"{names[a]} and {names[b]}", (brief(n), "bad" if n < 0 else "good" if n else "plain")]
            for a, b in pairwise((*row, 0) if closed else row)
            for n in [bond(party, a, b)]
        ]
        return [
            ring("The table", seats, centre=brief(happiness)),
            table("Neighbours", ["Pair", "Together they gain"], pairs),
        ]

    for count, found in enumerate(rows(party), 1):
        cost, row = min(found)
        caption = f"The happiest row of {count} guests gains {brief(-cost)}."
        if count > 1:
            yield Frame(caption, picture(row, False, -cost))
    cost, row = seating(party, found)
    closing = f"Once the ends of the rows meet, the best table gains {brief(-cost)}."
    yield Frame(closing, picture(row, True, -cost), -cost)
