"""Cups with uneven walls, some with a box or a smaller cup inside, and none touching another."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from twostars.lib.groups import Groups
from twostars.lib.points import Point
from twostars.making import lines, retry
from twostars.text import Paste

from .meta import META
from .solution import Vein, parse, part2

SPRING = META.defaults(2)["spring"]


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> list[Vein]:
        veins = _cups(rng, size)
        return veins + [_stray(rng, veins) for _ in range(rare * (1 + size // 2))]

    veins = retry(make, lambda veins: part2(veins, spring=SPRING))
    return _written(rng.sample(veins, len(veins)))


def _cups(rng: Random, count: int) -> list[Vein]:
    largest = min(28, 6 + count)
    reach = min(125, largest // 2 + 2 * count)
    taken: dict[int, int] = {}  # each row's columns, as bits
    veins: list[Vein] = []
    made = tries = 0
    while made < count:
        width, height = rng.randint(2, largest), rng.randint(1, largest)
        tries += 1
        left = SPRING + (rng.randint(-reach, reach - width) if made else -rng.randint(0, width))
        top = rng.randint(2, 5) + tries * largest // (5 * reach // largest + 2) // 4
        rows, columns = range(top - 1, top + height + 2), (1 << width + 3) - 1 << left - 1
        if any(taken.get(y, 0) & columns for y in rows):
            continue
        for y in rows[1:-1]:
            taken[y] = taken.get(y, 0) | (1 << width + 1) - 1 << left
        veins += _cup(rng, left, left + width, top, top + height)
        made += 1
        if min(width, height) >= 6 and rng.random() < 0.3:
            x, y = rng.randint(left + 2, left + width - 4), rng.randint(top, top + height - 4)
            right = rng.randint(x + 2, left + width - 2)
            bottom = rng.randint(y + 2, top + height - 2)
            box = [(at, at, y, bottom) for at in (x, right)]
            box += [(x, right, at, at) for at in (y, bottom)]
            veins += box if rng.random() < 0.5 else _cup(rng, x, right, y, bottom)
            made += 1
    return veins


def _cup(rng: Random, left: int, right: int, top: int, bottom: int) -> list[Vein]:
    rims = rng.sample([top, min(bottom - 1, top + rng.choice((0, 0, 1, 2)))], 2)
    walls = [(x, x, rim, bottom) for x, rim in zip((left, right), rims)]
    return [*walls, (left, right, bottom, bottom)]


def _stray(rng: Random, veins: list[Vein]) -> Vein:
    x, _, y, _ = rng.choice(veins)
    x, y, length = x + rng.randint(-3, 3), max(1, y + rng.randint(-3, 3)), rng.randint(0, 6)
    return rng.choice([(x, x + length, y, y), (x, x, y, y + length)])


def _written(veins: list[Vein]) -> str:
    return lines(
        f"x={x}, y={y}..{y_end}" if x == x_end else f"y={y}, x={x}..{x_end}"
        for x, x_end, y, y_end in veins
    )


def rarity(veins: list[Vein]) -> str | None:
    if min(y for _, _, y, _ in veins) < 1:
        return "clay at the spring's own height"
    if not min(vein[0] for vein in veins) <= SPRING <= max(vein[1] for vein in veins):
        return "a spring to one side of all the clay"
    if min(vein[0] for vein in veins) < 2:
        return "clay at or past x=1"
    tips = {(x, y) for x, x_end, *ends in veins if x == x_end for y in ends}
    ends = {(x, y) for *xs, y, y_end in veins if xs[0] != xs[1] for x in xs}
    if not ends <= tips or any((x, y_end) not in ends for x, _, _, y_end in veins):
        return "a vein that is not part of a cup or a box"
    clay = {Point(x, y) for a, b, c, d in veins for x in range(a, b + 1) for y in range(c, d + 1)}
    beside = Counter(at for square in clay for at in square.around())
    return "cups that touch" if any(beside[at] > 2 for at in clay) else None


def shrinks(text: str) -> Iterator[str]:
    """Without the cups above or below some depth, without one cup, or with less space."""
    veins = parse(Paste(text).text("lower"))
    cups = _joined(veins)
    size = len(cups) // 2
    while size:
        for start in reversed(range(0, len(cups), size)):
            yield _written([vein for cup in cups[:start] + cups[start + size :] for vein in cup])
        size //= 2
    if len(veins) <= 40:
        yield from (_written(veins[:index] + veins[index + 1 :]) for index in range(len(veins)))
        for row in range(1, min(200, max(vein[3] for vein in veins))):
            yield _written([(a, b, c - (c > row), d - (d > row)) for a, b, c, d in veins])
        for gap in range(min(200, max(abs(x - SPRING) for vein in veins for x in vein[:2]))):
            right, left = SPRING + gap, SPRING - gap
            yield _written([(a - (a > right), b - (b > right), c, d) for a, b, c, d in veins])
            yield _written([(a + (a < left), b + (b < left), c, d) for a, b, c, d in veins])


def _joined(veins: list[Vein]) -> list[list[Vein]]:
    """The veins grouped by shared ends, from the top down."""
    groups, cups = Groups(len(veins)), defaultdict(list)
    first_at: dict[tuple[int, int], int] = {}
    for index, (x, x_end, y, y_end) in enumerate(veins):
        for end in (x, y), (x_end, y_end):
            groups.join(index, first_at.setdefault(end, index))
    for index, vein in sorted(enumerate(veins), key=lambda item: item[1][2]):
        cups[groups.leader(index)].append(vein)
    return list(cups.values())
