"""I Was Told There Would Be No Math: the two shortest sides make the smallest face."""

from twostars.text import Text

Box = tuple[int, ...]


def parse(text: Text) -> list[Box]:
    boxes = text.each("{length:natural}x{width:natural}x{height:natural}")
    text.check(boxes, all, "three sides of at least 1")
    return boxes


def part1(boxes: list[Box]) -> int:
    return sum(sum(paper(*sorted(box))) for box in boxes)


def part2(boxes: list[Box]) -> int:
    return sum(sum(ribbon(*sorted(box))) for box in boxes)


def paper(short: int, middle: int, long: int) -> tuple[int, int]:
    """For the surface, and the slack."""
    return 2 * (short * middle + middle * long + long * short), short * middle


def ribbon(short: int, middle: int, long: int) -> tuple[int, int]:
    """For the way round, and the bow."""
    return 2 * (short + middle), short * middle * long
