from math import prod

import twostars
from tests.support import Trial


def value(packets):
    _, kind, number, _ = packets.pop()
    if kind == 4:
        return number
    values = [value(packets) for _ in range(number)][::-1]
    a, b = values[0], values[-1]
    return int([sum(values), prod(values), min(values), max(values), 0, a > b, a < b, a == b][kind])


TRIAL = Trial(lambda packets: sum(p[0] for p in packets), lambda packets: value(list(packets)))


def test_leading_zeros_and_a_depth_past_any_recursion():
    sum_of_one, seven = "000" "000" "1" + f"{1:011b}", "101" "100" "00111"  # fmt: skip
    bits = sum_of_one * 3_000 + seven + "0"
    text = f"{int(bits, 2):0{len(bits) // 4}X}"
    assert [twostars.solve("2021/16", part, text) for part in (1, 2)] == ["5", "7"]
