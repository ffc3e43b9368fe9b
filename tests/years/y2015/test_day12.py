import pytest

import twostars
from tests.support import Trial


def worth(node, spoiler=()):
    if isinstance(node, tuple):
        node = [value for _, value in node]
        if any(value in spoiler for value in node):
            return 0
    if isinstance(node, list):
        return sum(worth(member, spoiler) for member in node)
    return node if type(node) is int else 0


TRIAL = Trial(worth, lambda document: worth(document, ["red"]), (2, 5, 12, 40, 200))


def test_deep_nesting_is_refused_before_it_is_read():
    with pytest.raises(twostars.TooLarge, match="nested"):
        twostars.solve("2015/12", 1, "[" * 50_000 + "]" * 50_000)
