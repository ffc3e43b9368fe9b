import pytest

from tests.support import Trial
from twostars import TooLarge, solve

ID = "2018/8"


def every_entry(nodes):
    return sum(entry for _, metadata in nodes for entry in metadata)


def weighted_leaves(nodes):
    """Each leaf counts as many times as there are chains of references to it from the root."""
    weights, total = [1], 0
    for children, metadata in reversed(nodes):
        weight = weights.pop()
        weights += [weight * metadata.count(child + 1) for child in range(children)]
        total += 0 if children else weight * sum(metadata)
    return total


TRIAL = Trial(every_entry, weighted_leaves)


def test_a_deep_tree_whose_value_doubles_at_every_level():
    assert solve(ID, 2, "1 2 " * 5_000 + "0 1 1" + " 1 1" * 5_000) == str(2**5_000)


def test_too_many_numbers():
    with pytest.raises(TooLarge):
        solve(ID, 1, "0 1000000" + " 1" * 1_000_000)
