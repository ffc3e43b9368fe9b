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
    peer_first: float
    peer_warm: float


def measure(rig: Rig) -> None:
    times: dict[str, Times] = {}
    columns = ["Puzzle", "First", "Warm", "Without kernels", "Peer, first", "Peer, warm"]
    table("Each puzzle, in milliseconds", columns, _rows(rig, times))
    table(
        "Over the peer's time",
        ["Measure", "First over first", "Warm over warm", "First over warm", "Target"],
        _ratios(times),
    )


def _rows(rig: Rig, times: dict[str, Times]) -> Iterator[list[str]]:
    with peer(rig) as solve_with_peer:
        for case in rig.cases:
            with rig.visit() as page:
                first = solve(page, case.text, case.answers)
                peer_first, right = solve_with_peer(case)
                turns = [
                    (solve(page, case.text, case.answers), solve_with_peer(case)[0])
                    for _ in range(REPEATS)
                ]
                plain = ""
                if rig.plain and catalog.find(case.puzzle).approaches[-1].kernel:
                    plain = ms(solve(page, case.text, case.answers, interpret=True))
            warm, theirs = map(median, zip(*turns))
            times[case.puzzle] = Times(first, warm, peer_first, theirs)
            yield [
                case.puzzle,
                ms(first),
                ms(warm),
                plain,
                ms(peer_first) + " (wrong)" * (not right),
                ms(theirs),
            ]


def _ratios(times: dict[str, Times]) -> Iterator[list[str]]:
    def row(measure: str, ours: Times, theirs: Times, target: str) -> list[str]:
        pairs = zip(
            (ours.first, ours.warm, ours.first), (theirs.peer_first, *[theirs.peer_warm] * 2)
        )
        return [measure, *(f"{a / b:.2f}" for a, b in pairs), target]

    older = [name for name in times if name.startswith("2018")]
    newer = [name for name in times if name not in older or name in LONG]
    for label, names, target in (("2020 and 2018/9", newer, "1.0"), ("2018", older, "3")):
        if names:
            total = Times(*map(sum, zip(*(times[name] for name in names))))
            yield row(f"{label}: all {len(names)}", total, total, target)
    for name in (name for name in LONG if name in times):
        yield row(name, times[name], times[name], "1.2")
    for label, names, yardstick, target in (
        ("the rest of 2020", [name for name in newer if name not in LONG], "2020/23", "0.25"),
        ("2018", older, "2020/15", "1.0"),
    ):
        if names and yardstick in times:
            slowest = max(names, key=lambda name: times[name].first)
            worst = Times(*map(max, zip(*(times[name] for name in names))))
            measure = f"The slowest of {label} ({slowest}), over the peer's {yardstick}"
            yield row(measure, worst, times[yardstick], target)
