"""A program that works out a number and adds up its divisors, with the registers dealt anew."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from twostars.years.y2018.device.loops import DIVISOR_SUM
from twostars.years.y2018.device.patterns import fill, find
from twostars.years.y2018.device.programs import Program

_USUAL = 836  # a number below this needs other constants than real programs have

_START = f"""
    addi ip 16 ip; seti 1 _ factor; {DIVISOR_SUM} mulr ip ip ip;
    addi number ROOT number; mulr number number number; mulr ip number number;
    muli number TIMES number;
    addi flag ROWS flag; mulr flag ip flag; addi flag REST flag; addr number flag number;
    addr ip total ip; seti 0 _ ip;
    setr ip _ flag; mulr flag ip flag; addr ip flag flag; mulr ip flag flag; muli flag SCALE flag;
"""
_END = "addr number flag number; seti 0 _ total; seti 0 _ ip;"
_LARGE = f"{_START} mulr flag ip flag; {_END}"
_SMALL = f"{_START} addi flag MORE flag; {_END}"


def generate(rng: Random, size: int, rare: bool) -> str:
    roles = ("ip", "factor", "other", "number", "flag")
    names = {"total": 0, **dict(zip(roles, rng.sample(range(1, 6), 5)))}
    if size >= _USUAL:
        times = size // 76
        number = 76 * times + rng.randint(23, 197)
        square = (isqrt(76 * times + 22) + 1) ** 2  # its root is easily counted twice
        number = square if rng.random() < 0.25 else number
        names |= {"ROOT": 2, "TIMES": times, "SCALE": 14 * times // 11}
    else:
        times, number = 0, rng.choice([rng.randint(size, 2 * size), (isqrt(size) + 1) ** 2])
        names |= {"ROOT": 2, "TIMES": 0, "SCALE": 0, "MORE": rng.randint(1, size + 3)}
    names["ROWS"], names["REST"] = divmod(number - 76 * times, 22)
    pattern = _LARGE if size >= _USUAL else _SMALL
    if rare:
        pattern = pattern.replace("seti 1 _ factor", f"seti {rng.randint(2, 3)} _ factor")
    return fill(pattern, names, lambda: rng.randrange(10))


def rarity(program: Program) -> str | None:
    for pattern in (_LARGE, _SMALL):
        for addresses, names in find(pattern, program):
            if len(addresses) == len(program.code) and names["total"] == 0:
                return None
    return "a program that does something other than add up all the divisors of a number"


def shrinks(text: str) -> Iterator[str]:
    """No line can go without moving the jumps, so only the two personal constants are lowered."""
    lines = text.splitlines()
    for index in (22, 24) if len(lines) == 37 else ():
        words = lines[index].split()
        if len(words) == 4 and words[2].isdigit() and int(words[2]) > 1:
            for value in (1, int(words[2]) - 1):
                line = f"{words[0]} {words[1]} {value} {words[3]}"
                yield "\n".join([*lines[:index], line, *lines[index + 1 :]]) + "\n"
