"""From the click to both answers of a first solve, beside the peer's solving time."""

from collections.abc import Iterator
from itertools import groupby
from statistics import median
from typing import NamedTuple

from tools.bench.peer import peer
from tools.bench.rig import Case, Rig, ms, solve, table

REPEATS = 3
LONG = ("2018/9", "2020/15", "2020/23")
HASHING = ("2015/4", "2016/5", "2016/14")
YARDSTICK = "2020/15"
SLOWEST = 12


class Times(NamedTuple):
    puzzle: str
    ours: float
    theirs: float
    right: bool  # the peer's answers


def measure(rig: Rig) -> None:
    with peer(rig) as ask_peer, rig.visit() as page:
        times = [Times(c.puzzle, solve(page, c), *ask_peer(c)) for c in rig.cases]
    columns = ["Puzzles", "Ours, ms", "Peer, ms", "Ratio", "Our median, ms"]
    table("Each puzzle solved once, in one tab", columns, _totals(times))
    slowest = sorted(times, key=lambda each: -each.ours)[: None if rig.each else SLOWEST]
    table("The slowest", columns[:4], (_row(each.puzzle, [each])[:4] for each in slowest))
    alone = (_alone(rig, case) for case in rig.cases if case.puzzle in LONG + HASHING)
    table("As the only solve of a first visit", columns[:4], alone)
    if wrong := [each.puzzle for each in times if not each.right]:
        print(f"\nThe peer is wrong, or refuses the input, on {', '.join(wrong)}.")
    for yardstick in (each.theirs / 4 for each in times if each.puzzle == YARDSTICK):
        over = [each.puzzle for each in times if each.ours > max(1.2 * each.theirs, yardstick)]
        bar = f"1.2 times the peer's time and a quarter of its {YARDSTICK} ({ms(yardstick)} ms)"
        print(f"\nOver both {bar}: {', '.join(over) or 'none'}.")


def _totals(times: list[Times]) -> Iterator[list[str]]:
    for year, members in groupby(times, lambda each: each.puzzle[:4]):
        yield _row(year, list(members))
    yield _row(f"All {len(times)}", times)
    if 0 < len(rest := [each for each in times if each.puzzle not in HASHING]) < len(times):
        yield _row("Without the MD5 days", rest)


def _row(label: str, times: list[Times]) -> list[str]:
    ours, theirs = sum(each.ours for each in times), sum(each.theirs for each in times)
    ratio = f"{ours / theirs:.2f}" if theirs else ""
    return [label, ms(ours), ms(theirs), ratio, ms(median(each.ours for each in times))]


def _alone(rig: Rig, case: Case) -> list[str]:
    turns = []
    for _ in range(REPEATS):
        with rig.visit() as page:
            ours = solve(page, case)
        with peer(rig) as ask_peer:
            turns.append((ours, ask_peer(case)[0]))
    ours, theirs = map(median, zip(*turns))
    return _row(case.puzzle, [Times(case.puzzle, ours, theirs, True)])[:4]
