from random import Random

from tests.support import Trial
from twostars.years.y2022.day25_full_of_hot_air.generate import generate, rarity

DIGITS = {"=": -2, "-": -1, "0": 0, "1": 1, "2": 2}


def by_columns(numbers):
    answer, carry = "", 0
    for place in range(1, 30):
        column = carry + sum(DIGITS[number[-place]] for number in numbers if len(number) >= place)
        symbol = next(s for s, digit in DIGITS.items() if (column - digit) % 5 == 0)
        answer, carry = symbol + answer, (column - DIGITS[symbol]) // 5
    return answer.lstrip("0") or "0"


TRIAL = Trial(by_columns)


def test_2022_25_only_a_rare_sum_carries_past_the_last_column():
    assert "more digits" in rarity(["22", "1"])
    for seed in range(20):
        numbers = generate(Random(seed), 125, False).split()
        assert len(by_columns(numbers)) == max(map(len, numbers))
