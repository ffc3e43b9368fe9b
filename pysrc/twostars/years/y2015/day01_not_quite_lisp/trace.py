"""The floor as a line that grows, over the brackets that are being read."""

from twostars.frames import Dots, Item, Line, Panel, Trace, cells, series, window
from twostars.frames.stories import evolution

from .solution import floors, part2


def trace(brackets: str, part: int) -> Trace:
    end = len(brackets) if part == 1 else part2(brackets)
    visited = floors(brackets[:end])
    bounds = 0, min(visited), end, max(visited)

    def picture(position: int) -> list[Panel]:
        earlier = [(at, visited[at]) for at in range(0, position, 1 + position // 500)]
        now = position, visited[position]
        santa = Dots([now], "gold" if position == end else "hot", "Santa")
        near = window(len(brackets), position - 1)
        shown: list[Item] = [(brackets[i], "hot" if i + 1 == position else "plain") for i in near]
        way = Line([*earlier, now], "blue")
        return [
            series("The way so far", [way], [santa], axes=("position", "floor"), bounds=bounds),
            cells("Brackets", shown, indices=[index + 1 for index in near]),
        ]

    def caption(position: int, _: int) -> str:
        if not position:
            return "Santa starts on floor 0."
        way = "up" if brackets[position - 1] == "(" else "down"
        return f"Bracket {position:,} takes Santa {way} to floor {visited[position]:,}."

    endings = {
        1: (f"Santa ends on floor {visited[-1]:,}.", visited[-1]),
        2: (f"Santa first enters the basement at position {end:,}.", end),
    }
    return evolution(range(end + 1), picture, caption, lambda _: endings[part])
