from collections.abc import Callable

from twostars.progress import report, share
from twostars.spec import Approach, Part

from . import solution
from .solution import FLIP


def rescan(polymer: bytes) -> bytes:
    pairs = [bytes([unit, unit ^ FLIP]) for unit in sorted(set(polymer))]
    whole, before = len(polymer), None
    while len(polymer) != before:
        before = len(polymer)
        for pair in pairs:
            polymer = polymer.replace(pair, b"")
        report(whole - len(polymer), whole)
    return polymer


def _parts(react: Callable[[bytes], bytes]) -> tuple[Part, Part]:
    def part1(polymer: bytes) -> int:
        return len(react(polymer))

    def part2(polymer: bytes) -> int:
        types, lengths = sorted(set(polymer.lower())), []
        for done, unit in enumerate(types):
            with share(done / len(types), (done + 1) / len(types)):
                lengths.append(len(react(polymer.translate(None, bytes([unit, unit ^ FLIP])))))
        return min(lengths)

    return part1, part2


APPROACHES = (
    Approach(
        "rescanning",
        "Scanning until stable",
        "O(types² × n²)",
        "Deletes the pairs that it can see, and starts again until there are none.",
        *_parts(rescan),
    ),
    Approach(
        "stack",
        "A stack",
        "O(types × n)",
        "Each unit either destroys the top of a stack or joins it. One pass for each type.",
        *_parts(solution.react),
    ),
)
