"""Password Philosophy: the same two numbers are first a range of counts, then two positions.

Positions start at 1, and one that lies outside the password holds no letter.
"""

from twostars.text import Text

Entry = tuple[int, int, str, str]  # two numbers, the letter, the password
LINE = r"(\d+) ?- ?(\d+)(?: |(?=[a-zA-Z]))(\S) ?: ?(\S+)"


def parse(text: Text) -> list[Entry]:
    records = text.records(LINE, "a policy and a password, like “2-6 k: kayak”")
    return [(int(low), int(high), letter, password) for low, high, letter, password in records]


def part1(entries: list[Entry]) -> int:
    return sum(low <= password.count(letter) <= high for low, high, letter, password in entries)


def part2(entries: list[Entry]) -> int:
    return sum(
        (password[first - 1 : first] == letter) != (password[second - 1 : second] == letter)
        for first, second, letter, password in entries
    )
