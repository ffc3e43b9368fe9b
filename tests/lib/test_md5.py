import hashlib
from itertools import islice
from random import Random

import pytest

from twostars import TooLarge
from twostars.kernel import U32, Memory, engines
from twostars.lib import md5, mining
from twostars.limits import Limit

LIMIT = Limit(11_000, "At most {} numbers.")


def digests(messages):
    with Memory() as memory:
        state = memory.zeros(U32, md5.STATE)
        md5.digest(memory.array(U32, md5.interleaved([*map(md5.padded, messages)])), state)
        return [state[:][lane::8].tobytes() for lane in range(8)]


def test_every_length_across_the_ends_of_blocks_agrees_with_hashlib():
    for length in range(200):
        messages = [Random(8 * length + lane).randbytes(length) for lane in range(8)]
        assert digests(messages) == [hashlib.md5(message).digest() for message in messages]
    with engines.interpreted():
        assert digests(messages) == [hashlib.md5(message).digest() for message in messages]


@pytest.mark.parametrize("length", [0, 1, 2, 3, 8, *range(49, 53), *range(58, 65), 120])
def test_mining_finds_what_hashlib_does_wherever_the_digits_lie(length):
    key, zeros = "k" * length, 1 + length % 3
    found = [f for burst in islice(mining.bursts(key, zeros, LIMIT), 11) for f in burst.finds]
    assert found and found == [f for b in mining.plain_bursts(key, zeros, 11_000) for f in b.finds]


def test_mining_ends_at_its_limit_even_if_every_number_is_a_find():
    finds = []
    with pytest.raises(TooLarge):
        for burst in mining.bursts("k", 0, LIMIT):
            finds += burst.finds
    assert len(finds) == LIMIT.most


@pytest.mark.parametrize("count", [1, 8, 13])
def test_stretching_agrees_with_hashlib(count):
    start = [md5.hexed(bytes([n])) for n in range(count)]
    with engines.interpreted():
        expected = md5.stretched(start, 30)
    assert md5.stretched(start, 30) == expected != start
