"""Combo Breaker: a loop size is a discrete logarithm, and a search from both ends finds it.

Baby steps from the key meet giant steps from 1 within about the square root of the modulus, which
need not be prime. Any loop size that gives a public key gives the same encryption key.
"""

from twostars.errors import InputError, NoAnswer
from twostars.lib.numbers import discrete_log
from twostars.progress import share
from twostars.text import Text

Keys = tuple[int, int]


def parse(text: Text) -> Keys:
    """The card's public key and the door's."""
    text.ends_after(2)
    keys = text.integers(minimum=0)
    if len(keys) < 2:
        raise InputError("Expected two public keys, but found only one. Was the paste cut off?")
    if len(keys) > 2:
        raise text.error(len(text) - 1, f"Expected two public keys, but found {len(keys):,}.")
    return keys[0], keys[1]


def part1(keys: Keys, *, subject: int, modulus: int) -> int:
    card, door = keys
    with share(0, 0.5):
        loops = loop_size(card, subject, modulus)
    with share(0.5, 1):
        loop_size(door, subject, modulus)  # there is no handshake unless the door has one too
    return pow(door, loops, modulus)


def loop_size(key: int, subject: int, modulus: int) -> int:
    loops = discrete_log(subject, key, modulus)
    if loops is None:
        raise unreachable(key, subject, modulus)
    return loops


def unreachable(key: int, subject: int, modulus: int) -> NoAnswer:
    return NoAnswer(f"No loop size gives {key}: it is no power of {subject} modulo {modulus}.")
