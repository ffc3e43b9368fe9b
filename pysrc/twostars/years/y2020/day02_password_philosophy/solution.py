"""Password Philosophy: the same two numbers are first a range of counts, then two positions."""

from twostars.text import Text

Entry = tuple[int, int, str, str]  # two numbers, the letter, the password


def parse(text: Text) -> list[Entry]:
    return text.each(r"{low:natural}-{high:natural}{letter:\S}: {password:\S+}")


def part1(entries: list[Entry]) -> int:
    return sum(low <= password.count(letter) <= high for low, high, letter, password in entries)


def part2(entries: list[Entry]) -> int:
    """Positions start at 1, and one that lies outside the password holds no letter."""
    return sum(
        (password[first - 1 : first] == letter) != (password[second - 1 : second] == letter)
        for first, second, letter, password in entries
    )
