from tests.support import Trial

DIGITS = {"=": -2, "-": -1, "0": 0, "1": 1, "2": 2}


def by_columns(numbers):
    answer, carry = "", 0
    for place in range(1, 30):
        column = carry + sum(DIGITS[number[-place]] for number in numbers if len(number) >= place)
        symbol = next(s for s, digit in DIGITS.items() if (column - digit) % 5 == 0)
        answer, carry = symbol + answer, (column - DIGITS[symbol]) // 5
    return answer.lstrip("0") or "0"


TRIAL = Trial(by_columns)
