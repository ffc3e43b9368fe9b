"""Small letters and the three escapes, now and then with a backslash that only seems to be one."""

from random import Random
from string import ascii_lowercase

from twostars.making import lines

from .solution import ESCAPE


def generate(rng: Random, size: int, rare: bool) -> str:
    def piece() -> str:
        if rng.random() < 0.85:
            return rng.choice(ascii_lowercase + "AZ#" * rare)
        code = f"\\x{rng.randint(1, 255):02x}"
        return rng.choice([code, code, '\\"', '\\"', "\\\\", "\\\\", "\\\\x", "\\\\xbc"])

    longest = 8 if size < 6 else 32
    return lines(
        '"' + "".join(piece() for _ in range(rng.randint(1, longest))) + '"' for _ in range(size)
    )


def rarity(literals: list[str]) -> str | None:
    usual = all(not ESCAPE.sub("", literal[1:-1]).strip(ascii_lowercase) for literal in literals)
    return None if usual else "a character that is neither a small letter nor an escape"
