"""Dueling Generators: every value must be made, so the work is in making each cheaply."""

from collections.abc import Iterable, Iterator

from twostars.kernel import U16, Memory
from twostars.progress import chunks
from twostars.text import Text

from .judging import BATCH, MODULUS, judge, judge_multiples

Values = tuple[int, int]


def parse(text: Text) -> Values:
    [a] = text.line(0, "Generator A starts with {value:natural}")
    [b] = text.line(1, "Generator B starts with {value:natural}")
    text.ends_after(2)
    return a % MODULUS, b % MODULUS


def part1(values: Values, *, pairs: int) -> int:
    return sum(matches(values, chunks(pairs), picky=False))


def part2(values: Values, *, pairs: int) -> int:
    return sum(matches(values, chunks(pairs), picky=True))


def matches(values: Values, stretches: Iterable[tuple[int, int]], picky: bool) -> Iterator[int]:
    """How many pairs match in each stretch of the duel."""
    a, b = values
    with Memory() as memory:
        from_a, from_b = memory.zeros(U16, BATCH), memory.zeros(U16, BATCH)
        for low, high in stretches:
            if picky:
                a, b, count = judge_multiples(from_a, from_b, a, b, high - low)
            else:
                a, b, count = judge(a, b, high - low)
            yield count
