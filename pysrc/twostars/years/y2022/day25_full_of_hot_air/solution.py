"""Full of Hot Air: base 5, with digits from −2 to 2."""

from twostars.text import Text

from .meta import DIGITS

SYMBOLS = "=-012"


def parse(text: Text) -> list[str]:
    text.characters(SYMBOLS)
    DIGITS.check(max(map(len, text.lines)))
    return text.lines


def part1(numbers: list[str]) -> str:
    return written(sum(map(value, numbers)))


def value(snafu: str) -> int:
    number = 0
    for symbol in snafu:
        number = 5 * number + SYMBOLS.index(symbol) - 2
    return number


def written(number: int) -> str:
    snafu = ""
    while number:
        number, digit = divmod(number + 2, 5)
        snafu = SYMBOLS[digit] + snafu
    return snafu or "0"
