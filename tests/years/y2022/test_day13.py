import json
from functools import cmp_to_key

import twostars
from tests.support import Trial
from twostars.years.y2022.day13_distress_signal.packets import written


def compare(left, right):
    if isinstance(left, int) and isinstance(right, int):
        return left - right
    left, right = ([side] if isinstance(side, int) else side for side in (left, right))
    return next(filter(None, map(compare, left, right)), len(left) - len(right))


def nested(packets):
    return [json.loads(written(packet)) for packet in packets]


def ordered_pairs(packets):
    orders = map(compare, nested(packets[::2]), nested(packets[1::2]))
    return sum(number for number, order in enumerate(orders, 1) if order < 0)


def decoder_key(packets):
    ordered = sorted([[[2]], [[6]], *nested(packets)], key=cmp_to_key(compare))
    return (ordered.index([[2]]) + 1) * (ordered.index([[6]]) + 1)


TRIAL = Trial(ordered_pairs, decoder_key)


def test_a_very_deep_packet():
    assert twostars.solve("2022/13", 1, "[" * 5_000 + "1" + "]" * 5_000 + "\n[3]\n") == "1"
