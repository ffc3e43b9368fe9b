from itertools import product
from random import Random

import pytest

from twostars.lib import bitboard


def random_rows(seed):
    rng = Random(seed)
    width, height = rng.randint(1, 9), rng.randint(1, 9)
    return ["".join(rng.choices(".#|", (1, seed % 9, 1), k=width)) for _ in range(height)]


@pytest.mark.parametrize("seed", range(20))
def test_rows_survive_the_round_trip(seed):
    rows = random_rows(seed)
    width, stride = len(rows[0]), len(rows[0]) + seed % 3
    layers = {
        "|": bitboard.from_rows(rows, "|#", stride),
        "#": bitboard.from_rows(rows, "#", stride),
    }
    assert bitboard.to_rows(layers, width, len(rows), stride) == rows


@pytest.mark.parametrize("seed", range(20))
def test_counts_are_those_of_the_eight_neighbours(seed):
    rows = random_rows(seed)
    stride = len(rows[0]) + 1
    marked = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"}
    digits = bitboard.count_around(bitboard.from_rows(rows, "#", stride), stride)
    for x, y in product(range(stride - 1), range(len(rows))):
        around = set(product((x - 1, x, x + 1), (y - 1, y, y + 1))) - {(x, y)}
        count = sum((digit >> y * stride + x & 1) << place for place, digit in enumerate(digits))
        assert count == len(around & marked)


@pytest.mark.parametrize("bits", [[], [0], [7, 8], [1, 64, 20_000]])
def test_indices_survive_the_round_trip(bits):
    assert bitboard.from_indices(bits) == sum(1 << bit for bit in bits)
    assert bitboard.indices(bitboard.from_indices(bits)) == bits
