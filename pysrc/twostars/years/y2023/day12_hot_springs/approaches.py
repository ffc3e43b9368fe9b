from collections.abc import Iterator
from itertools import product

from twostars.progress import counted, listening, report, tracked
from twostars.spec import Approach

from .meta import CALLS, DEPTH, FILLINGS
from .solution import Row, part2


def every_filling(rows: list[Row]) -> int:
    total = sum(2 ** row.springs.count("?") for row in rows)
    FILLINGS.check(total)
    fillings = (
        (filling, row.groups)
        for row in rows
        for filling in product(*(".#" if spring == "?" else spring for spring in row.springs))
    )
    return sum(
        list(map(len, "".join(filling).replace(".", " ").split())) == groups
        for filling, groups in counted(fillings, total)
    )


def after_placing(springs: str, size: int, at: int) -> Iterator[int]:
    """Where the next group may begin, for each place from `at` on that can take this one."""
    for start in range(at, len(springs) - size + 1):
        end = start + size
        if "." not in springs[start:end] and springs[end : end + 1] != "#":
            yield end + 1
        if springs[start] == "#":
            return


def unfolded(rows: list[Row], copies: int) -> list[Row]:
    DEPTH.check(copies * max(len(row.groups) for row in rows))
    return [row.unfolded(copies) for row in rows]


def recursion(rows: list[Row], *, copies: int = 1) -> int:
    with listening(None):
        expected = part2(rows, copies=copies)  # only so that a race can tell how far there is to go
    calls = found = 0

    def place(row: Row, group: int, at: int) -> None:
        nonlocal calls, found
        calls += 1
        if not calls % 4_096:
            report(calls * 10**15 // (calls + 3 * (expected - found) + 1), 10**15)
            if calls > CALLS.most:
                raise CALLS.error()
        if group == len(row.groups):
            found += "#" not in row.springs[at:]
            return
        for onward in after_placing(row.springs, row.groups[group], at):
            place(row, group + 1, onward)

    for row in unfolded(rows, copies):
        place(row, 0, 0)
    return found


def with_a_memo(rows: list[Row], *, copies: int = 1) -> int:
    def place(row: Row, group: int, at: int, memo: dict[tuple[int, int], int]) -> int:
        if group == len(row.groups):
            return "#" not in row.springs[at:]
        if (group, at) not in memo:
            ways = 0
            for onward in after_placing(row.springs, row.groups[group], at):
                ways += place(row, group + 1, onward, memo)
            memo[group, at] = ways
        return memo[group, at]

    return sum(place(row, 0, 0, {}) for row in tracked(unfolded(rows, copies)))


APPROACHES = (
    Approach(
        "every-filling",
        "Try every filling",
        "O(2^unknowns × springs)",
        "Makes each unknown spring working or damaged in every way, and reads off the groups.",
        every_filling,
    ),
    Approach(
        "recursion",
        "Recursion",
        "Exponential",
        "Tries each place for a group, then places the rest. It finds arrangements one by one.",
        recursion,
        recursion,
    ),
    Approach(
        "memo",
        "Recursion with a memo",
        "O(springs² × groups)",
        "The same recursion, which remembers its result for each group and place.",
        with_a_memo,
        with_a_memo,
    ),
)
