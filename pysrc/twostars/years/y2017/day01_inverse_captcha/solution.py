"""Inverse Captcha: a turned copy of the ring puts each digit beside its partner."""

from twostars.errors import NoAnswer
from twostars.text import Text


def parse(text: Text) -> str:
    digits = text[:1].characters("0123456789")
    text.ends_after(1)
    return digits


def part1(digits: str) -> int:
    return matching(digits, 1)


def part2(digits: str) -> int:
    return matching(digits, halfway(digits))


def halfway(digits: str) -> int:
    if len(digits) % 2:
        raise NoAnswer(f"An odd number of digits, here {len(digits):,}, has no halfway point.")
    return len(digits) // 2


def matching(digits: str, ahead: int) -> int:
    turned = digits[ahead:] + digits[:ahead]
    return sum(int(digit) for digit, partner in zip(digits, turned) if digit == partner)
