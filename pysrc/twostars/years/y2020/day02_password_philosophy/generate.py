"""Passwords whose counts lie on or just off the policy's bounds."""

from random import Random
from string import ascii_lowercase

from twostars.making import lines

from .solution import Entry


def generate(rng: Random, size: int, rare: bool) -> str:
    entries = [_entry(rng) for _ in range(size)]
    if rare:
        low, high, letter, password = entries.pop()
        odd = rng.choice([(low, len(password) + rng.randint(1, 5)), (high, high)])
        entries.insert(rng.randrange(size), (*odd, letter, password))
    return lines("{}-{} {}: {}".format(*entry) for entry in entries)


def _entry(rng: Random) -> Entry:
    length, letter = rng.randint(4, 20), rng.choice(ascii_lowercase)
    low, high = sorted(rng.sample(range(1, length + 1), 2))
    count = min(length, rng.choice([low - 1, low, high, high + 1, rng.randint(0, length)]))
    letters = [*letter * count, *rng.choices(ascii_lowercase.replace(letter, ""), k=length - count)]
    rng.shuffle(letters)
    return low, high, letter, "".join(letters)


def rarity(entries: list[Entry]) -> str | None:
    for low, high, letter, password in entries:
        if low >= high:
            return "a policy whose second number is not the greater"
        if low < 1 or high > len(password):
            return "a position outside the password"
        if not set(letter + password) <= set(ascii_lowercase):
            return "a character other than a to z"
    return None
