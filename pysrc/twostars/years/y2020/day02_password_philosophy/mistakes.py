from twostars.spec import mistake

from .solution import Entry, part1


@mistake(part=1)
def upper_bound_left_out(entries: list[Entry]) -> int:
    """You get this if the letter may not come as often as the second number. Both ends count."""
    return part1([(low, high - 1, letter, password) for low, high, letter, password in entries])


@mistake(part=2)
def space_kept(entries: list[Entry]) -> int:
    """You get this if 1 is taken off each position, but the password keeps the space before it."""
    return sum(
        (f" {password}"[a - 1 : a] == letter) != (f" {password}"[b - 1 : b] == letter)
        for a, b, letter, password in entries
    )


@mistake(part=2)
def either_or_both(entries: list[Entry]) -> int:
    """You get this if a password passes with the letter in both positions."""
    return sum(letter in (word[a - 1 : a], word[b - 1 : b]) for a, b, letter, word in entries)
