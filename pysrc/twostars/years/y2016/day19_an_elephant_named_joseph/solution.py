"""An Elephant Named Joseph: the winners start over at each power of two, or of three."""

from twostars.text import Text, lone_number


def parse(text: Text) -> int:
    elves = int(lone_number.digits(text, "a number of elves, such as 3000000"))
    if not elves:
        raise text.expected(0, "at least one elf")
    return elves


def part1(elves: int) -> int:
    return 2 * (elves - power_up_to(elves, 2)) + 1


def part2(elves: int) -> int:
    power = power_up_to(elves, 3)
    if elves == power:
        return elves
    return elves - power + max(0, elves - 2 * power)


def power_up_to(number: int, base: int) -> int:
    power = 1
    while power * base <= number:
        power *= base
    return power
