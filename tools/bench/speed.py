"""From the click to both answers, beside the peer's solving time."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from tools.bench.peer import peer
from tools.bench.rig import Rig, ms, solve, table
from twostars import catalog

REPEATS = 3
LONG = ("2018/9", "2020/15", "2020/23")


class Times(NamedTuple):
    first: float
    warm: float
    peer: float


def measure(rig: Rig) -> None:
    times: dict[str, Times] = {}
    columns = ["Puzzle", "First", "Warm", "Without kernels", "Peer"]
    table("Each puzzle, in milliseconds", columns, _rows(rig, times))
    table("Over the peer's time", ["Measure", "First", "Warm", "Target"], _ratios(times))


def _rows(rig: Rig, times: dict[str, Times]) -> Iterator[list[str]]:
    with peer(rig) as solve_with_peer:
        for case in rig.cases:
            with rig.visit() as page:
                first = solve(page, case.text, case.answers)
                _, right = solve_with_peer(case)
                turns = [
                    (solve(page, case.text, case.answers), solve_with_peer(case)[0])
                    for _ in range(REPEATS)
                ]
                plain = ""
                if rig.plain and catalog.find(case.puzzle).approaches[-1].kernel:
                    plain = ms(solve(page, case.text, case.answers, interpret=True))
            warm, theirs = map(median, zip(*turns))
            times[case.puzzle] = Times(first, warm, theirs)
            yield [case.puzzle, ms(first), ms(warm), plain, ms(theirs) + " (wrong)" * (not right)]


def _ratios(times: dict[str, Times]) -> Iterator[list[str]]:
    def row(measure: str, ours: Times, theirs: float, target: str) -> list[str]:
        return [measure, f"{ours.first / theirs:.2f}", f"{ours.warm / theirs:.2f}", target]

    older = [name for name in times if name.startswith("2018")]
    newer = [name for name in times if name not in older or name in LONG]
    for label, names, target in (("2020 and 2018/9", newer, "1.0"), ("2018", older, "3")):
        if names:
            total = Times(*map(sum, zip(*(times[name] for name in names))))
            yield row(f"{label}: all {len(names)}", total, total.peer, target)
    for name in (name for name in LONG if name in times):
        yield row(name, times[name], times[name].peer, "1.2")
    for label, names, yardstick, target in (
        ("the rest of 2020", [name for name in newer if name not in LONG], "2020/23", "0.25"),
        ("2018", older, "2020/15", "1.0"),
    ):
        if names and yardstick in times:
            slowest = max(names, key=lambda name: times[name].first)
            worst = Times(*map(max, zip(*(times[name] for name in names))))
            measure = f"The slowest of {label} ({slowest}), over the peer's {yardstick}"
            yield row(measure, worst, times[yardstick].peer, target)
