"""Lanes give, compiled, what their plain Python gives."""

from contextlib import nullcontext
from random import Random

import pytest

from twostars.kernel import U32, Memory, engines, kernel
from twostars.kernel.lanes import load, spread, store


@kernel
def mixed(items: U32, index: int, number: int) -> bool:
    one, other = load(items, index), spread(number)
    for place, result in enumerate((one + number, one * other, one & other | ~one ^ 5)):
        store(items, 4 + 4 * place, result)
    other ^= one << number | one >> number + 1
    store(items, 16, other.rotated(number) + one.rotated(7) + one.rotated(32))
    store(items, number % 24, other)
    return (one & 3).has_zero()


def outcome(items, index, number, engine):
    with engine(), Memory() as memory:
        array = memory.array(U32, items)
        try:
            return bool(mixed(array, index, number)), array[:]
        except IndexError:
            return IndexError, array[:]


@pytest.mark.parametrize("number", [0, 1, -1, 31, 32, 33, 21, 2**32 + 5, -(2**63), 2**62 + 77])
def test_each_operation_and_each_bound(number):
    items = [Random(number + place).getrandbits(32) for place in range(24)]
    for index in (-1, 0, 1, 20, 21, 2**40):
        compiled = outcome(items, index, number, nullcontext)
        assert compiled == outcome(items, index, number, engines.interpreted)
