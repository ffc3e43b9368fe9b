"""How many paths stand in each room as they grow, and the latest one to reach the vault."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from twostars.frames import Dots, Line, Panel, Trace, path, series
from twostars.frames.stories import evolution
from twostars.lib.points import HEADINGS, ORIGIN
from twostars.words import plural

from .solution import ROOMS, VAULT, Wave, part1, part2, waves


def trace(passcode: str, part: int) -> Trace:
    answer = part1(passcode) if part == 1 else part2(passcode)
    alive: list[tuple[int, int]] = [(0, 1)]
    arrivals: list[str] = []

    def noted() -> Iterator[Wave]:
        for wave in waves(passcode):
            alive.append((len(alive), len(wave.rooms)))
            arrivals.extend(wave.arrived)
            yield wave
            if part == 1 and arrivals:
                return

    def picture(wave: Wave) -> list[Panel]:
        counts = Counter(wave.rooms)
        dots = [
            Dots(ROOMS, "dim"),
            Dots([ROOMS[r] for r in counts], "blue", "paths here", [*map(str, counts.values())]),
            Dots([ROOMS[VAULT]], "gold", "the vault"),
        ]
        steps = [HEADINGS[letter] for letter in (arrivals or [""])[-1]]
        route = Line([*accumulate(steps, initial=ORIGIN)], "violet", "the latest path to arrive")
        growth = series("Paths still open", [Line(alive, "blue")], axes=("Steps", "Paths"))
        return [path("The rooms", [route] if steps else [], dots, ruled=False), growth]

    def caption(number: int, wave: Wave) -> str:
        news = f", and {plural(len(wave.arrived), 'more has', 'more have')} reached the vault"
        open_paths = plural(len(wave.rooms), "path is", "paths are")
        return f"After {plural(number + 1, 'step')}, {open_paths} open{news * bool(wave.arrived)}."

    closing = f"The shortest path is {answer}."
    if part == 2:
        closing = f"Every path has ended. The longest to the vault took {answer} steps."
    return evolution(noted(), picture, caption, lambda _: (closing, answer))
