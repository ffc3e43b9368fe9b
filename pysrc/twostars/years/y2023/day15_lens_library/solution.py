"""Lens Library: a dictionary keeps its order just as a box keeps its lenses."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from twostars.lib.idioms import last
from twostars.text import Text

STEP = r"[a-z]++(?:-|=[1-9](?![0-9]))"
Boxes = list[dict[str, int]]


def parse(text: Text) -> list[str]:
    """Line ends mean nothing, even within a step."""
    sequence = "".join(text.lines)
    if rest := re.sub(rf"^(?:{STEP}[,; ]*+)++", "", sequence):
        index = bisect_right(list(accumulate(map(len, text.lines))), len(sequence) - len(rest))
        what = "a step like “ab-”, or “ab=5” with a focal length of 1 to 9"
        raise text.expected(index, what, rest.split(",")[0] or rest)
    return re.findall(STEP, sequence)


def part1(steps: list[str]) -> int:
    return sum(map(hashed, steps))


def part2(steps: list[str]) -> int:
    return power(last(arranging(steps)))


def hashed(word: str) -> int:
    value = 0
    for code in word.encode():
        value = (value + code) * 17 % 256
    return value


def label_of(step: str) -> str:
    return step.rstrip("-=123456789")


def arranging(steps: list[str]) -> Iterator[Boxes]:
    """The same boxes after each step."""
    boxes: Boxes = [{} for _ in range(256)]
    for step in steps:
        label = label_of(step)
        if step.endswith("-"):
            boxes[hashed(label)].pop(label, None)
        else:
            boxes[hashed(label)][label] = int(step[-1])
        yield boxes


def power(boxes: Boxes) -> int:
    return sum(
        number * slot * focal
        for number, box in enumerate(boxes, 1)
        for slot, focal in enumerate(box.values(), 1)
    )
