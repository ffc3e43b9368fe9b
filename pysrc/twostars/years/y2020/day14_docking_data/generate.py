"""Masks of 4 to 9 floating bits. Some repeat an earlier one nearly, so that writes overlap."""

from collections.abc import Iterator
from random import Random

from .crowds import BITS
from .solution import Write

MOST_FLOATING = 9


def generate(rng: Random, size: int, rare: bool) -> str:
    lines: list[str] = []
    masks: list[list[str]] = []
    addresses: list[int] = []
    again = 0.6 if size < 60 else 0.15
    while (left := size - len(lines)) > 0:
        masks.append(_mask(rng, rng.choice(masks) if masks and rng.random() < again else [], rare))
        lines.append("mask = " + "".join(masks[-1]))
        writes = min(left - 1, rng.randint(1, 3 if size < 60 else 8))
        for _ in range(writes + (left - writes == 2)):  # never leave room for a mask alone
            if addresses and rng.random() < again:
                addresses.append(rng.choice(addresses) ^ rng.choice((0, 0, 1 << rng.randrange(16))))
            else:
                addresses.append(rng.getrandbits(BITS if rare else 16))
            value = rng.getrandbits(rng.randint(8, BITS if rare else 30))
            lines.append(f"mem[{addresses[-1]}] = {value}")
    return "\n".join(lines) + "\n"


def rarity(writes: list[Write]) -> str | None:
    if not writes:
        return "a program with no write"
    if any(not write.floating for write in writes):
        return "a mask with no X"
    if any(write.floating.bit_count() > MOST_FLOATING for write in writes):
        return f"a mask with more than {MOST_FLOATING} floating bits"
    if any(write.address >> 16 for write in writes):
        return "an address above 65,535"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Fewer lines, then masks with more zeros, then smaller numbers."""
    lines = text.splitlines()
    span = len(lines)
    while span := span // 2:
        for start in range(0, len(lines), span):
            if (rest := lines[:start] + lines[start + span :]) and rest[-1].startswith("mem"):
                yield "\n".join(rest) + "\n"
    for index, line in enumerate(lines):
        for simpler in _simpler(line):
            if simpler != line:
                yield "\n".join([*lines[:index], simpler, *lines[index + 1 :]]) + "\n"


def _simpler(line: str) -> Iterator[str]:
    target, _, value = line.partition(" = ")
    if target == "mask":
        for span in (18, 6, 1):
            for start in range(0, BITS, span):
                yield f"mask = {value[:start]}{'0' * span}{value[start + span :]}"
    elif value.isdigit() and (address := target[4:-1]).isdigit():
        yield from (f"{target} = {min(int(value), small)}" for small in (1, 2, int(value) // 2))
        yield from (f"mem[{int(address) % limit}] = {value}" for limit in (4, 64, 1_024))


def _mask(rng: Random, like: list[str], rare: bool) -> list[str]:
    if like:
        mask = list(like)
        fixed = [place for place, digit in enumerate(mask) if digit != "X"]
        if floating := [place for place, digit in enumerate(mask) if digit == "X"]:
            mask[rng.choice(floating)], mask[rng.choice(fixed)] = rng.choice("01"), "X"
        return mask
    mask = rng.choices("01", k=BITS)
    for place in rng.sample(range(BITS), rng.choice((0, 1, 10)) if rare else rng.randint(4, 9)):
        mask[place] = "X"
    return mask
