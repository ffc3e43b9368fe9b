"""The hash loop with a seed of its own, and the registers dealt anew."""

from collections.abc import Iterator
from random import Random

from twostars.years.y2018.device.patterns import fill, find
from twostars.years.y2018.device.programs import Program

from .solution import HASH_LOOP

_PROGRAM = f"""
    seti 123 _ value; bani value 456 value; eqri value 72 value; addr value ip ip; seti 0 0 ip;
    seti 0 _ value; {HASH_LOOP}
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    roles = ("ip", "value", "number", "quotient", "flag")
    names = {"key": 0, **dict(zip(roles, rng.sample(range(1, 6), 5)))}
    names |= {"HIGH": 65536, "FACTOR": 65899, "MASK": 2**size - 1, "SEED": rng.getrandbits(size)}
    pattern = _PROGRAM.replace("seti 123 _", "seti 123 0")
    if rare:
        names["FACTOR"] = rng.randrange(3, 99_999, 2)
        pattern = pattern.replace("256", "128").replace("255", "127")
    return fill(pattern, names, lambda: rng.randrange(10))


def rarity(program: Program) -> str | None:
    for addresses, names in find(_PROGRAM, program):
        usual = (names["key"], names["HIGH"], names["FACTOR"]) == (0, 65536, 65899)
        if usual and len(addresses) == len(program.code) and (names["MASK"] + 1).bit_count() == 1:
            return None
    return "a program other than the usual hash"


def shrinks(text: str) -> Iterator[str]:
    """No line can go without moving the jumps, so only the seed is lowered."""
    lines = text.splitlines()
    words = lines[8].split() if len(lines) == 32 else []
    if len(words) == 4 and words[1].isdigit() and int(words[1]):
        for seed in (0, int(words[1]) // 10, int(words[1]) // 2):
            yield "\n".join([*lines[:8], f"seti {seed} {words[2]} {words[3]}", *lines[9:]]) + "\n"
