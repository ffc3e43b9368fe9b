"""Fractal Art: a 3 × 3 block grows to 4, 6 and 9, and is then nine blocks that never mix."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text

Image = tuple[str, ...]
Rules = dict[Image, Image]  # with every turn and flip of each pattern
START: Image = (".#.", "..#", "###")


def parse(text: Text) -> Rules:
    rules: Rules = {}
    for index, sides in enumerate(text.each("{pattern:[.#/]+} => {result:[.#/]+}")):
        pattern, result = (tuple(side.split("/")) for side in sides)
        size = len(pattern)
        shape = [size] * size + [size + 1] * (size + 1)
        if size not in (2, 3) or list(map(len, pattern + result)) != shape:
            raise text.expected(index, "a square of 2 that becomes 3, or of 3 that becomes 4")
        if rules.get(pattern, result) != result:
            raise text.error(index, "An earlier rule gives this pattern another result.")
        rules |= dict.fromkeys(orientations(pattern), result)
    return rules


def part1(rules: Rules, *, iterations: int) -> int:
    return lit(last(censuses(rules, iterations)))


part2 = part1


def lit(census: Counter[Image]) -> int:
    return sum("".join(block).count("#") * count for block, count in census.items())


def censuses(rules: Rules, iterations: int) -> Iterator[Counter[Image]]:
    """How often each independent block is in the image, at first and after each iteration."""

    @cache
    def offspring(block: Image) -> list[Image]:
        grown = enhanced(block, rules)
        return [b for band in squares(grown, 3) for b in band] if len(grown) == 9 else [grown]

    census = Counter([START])
    yield census
    for _ in range(iterations):
        before, census = census, Counter()
        for block, count in before.items():
            for child in offspring(block):
                census[child] += count
        yield census


def enhanced(image: Image, rules: Rules, size: int = 0) -> Image:
    bands = squares(image, size or 2 + len(image) % 2)
    try:
        return tuple("".join(row) for band in bands for row in zip(*(rules[s] for s in band)))
    except KeyError as missing:
        raise NoAnswer(f"No rule matches {'/'.join(missing.args[0])}.") from None


def squares(image: Image, size: int) -> Iterator[list[Image]]:
    """Band by band, from the top."""
    starts = range(0, len(image[0]), size)
    for top in range(0, len(image), size):
        yield list(zip(*([row[x : x + size] for x in starts] for row in image[top : top + size])))


def orientations(image: Image) -> Iterator[Image]:
    for _ in range(4):
        image = tuple(map("".join, zip(*image[::-1])))
        yield from (image, image[::-1])
