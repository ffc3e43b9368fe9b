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
    fresh: float  # as the only solve of a first visit
    first: float  # the first solve of this puzzle, in a tab that solves them all in turn
    warm: float
    peer_first: float
    peer_warm: float


def measure(rig: Rig) -> None:
    times: dict[str, Times] = {}
    columns = ["Puzzle", "Fresh", "First", "Warm", "Plain", "Peer, first", "Peer, warm"]
    table("Each puzzle, in milliseconds", columns, _rows(rig, times))
    columns = ["Measure", "Fresh", "First", "Warm", "Target"]
    table("Over the peer's time, first over first and warm over warm", columns, _ratios(times))


def _rows(rig: Rig, times: dict[str, Times]) -> Iterator[list[str]]:
    with peer(rig) as ask_peer, rig.visit() as page:
        firsts = [solve(page, case.text, case.answers) for case in rig.cases]
        peer_firsts = [ask_peer(case) for case in rig.cases]
        turns = [
            [(solve(page, case.text, case.answers), ask_peer(case)[0]) for case in rig.cases]
            for _ in range(REPEATS)
        ]
    for case, first, (peer_first, right), pairs in zip(rig.cases, firsts, peer_firsts, zip(*turns)):
        with rig.visit() as page:
            fresh, plain = solve(page, case.text, case.answers), ""
            if rig.plain and catalog.find(case.puzzle).approaches[-1].kernel:
                plain = ms(solve(page, case.text, case.answers, interpret=True))
        warm, peer_warm = map(median, zip(*pairs))
        times[case.puzzle] = Times(fresh, first, warm, peer_first, peer_warm)
        theirs = ms(peer_first) + " (wrong)" * (not right)
        yield [case.puzzle, ms(fresh), ms(first), ms(warm), plain, theirs, ms(peer_warm)]


def _ratios(times: dict[str, Times]) -> Iterator[list[str]]:
    def row(measure: str, ours: Times, theirs: Times, target: str) -> list[str]:
        pairs = zip(ours, (theirs.peer_first, theirs.peer_first, theirs.peer_warm))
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
            worst = Times(*map(max, zip(*(times[name] for name in names))))
            measure = f"The slowest of {label}, over the peer's {yardstick}"
            yield row(measure, worst, times[yardstick], target)
