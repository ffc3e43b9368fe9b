"""Three letters that help with no rule, an x, and four more, as in real passwords."""

from random import Random

from twostars.making import retry

from .solution import LETTERS, part1


def generate(rng: Random, size: int, rare: bool) -> str:
    if rare:
        return rng.choice(["bcdd", "ffgh", "ppqr", "ttuv"]) + _letters(rng, 3) + "l\n"
    return retry(lambda: f"{_letters(rng, 3)}x{_letters(rng, 4)}", lambda p: not rarity(p)) + "\n"


def rarity(password: str) -> str | None:
    first = part1(password)
    usual = password[:4] + "xyzz", password[:2] + chr(ord(password[2]) + 1) + "aabcc"
    if (first, part1(first)) != usual:
        return "a start that is not three letters of no help to the rules, and an x"
    return "an i, an o or an l" if password.strip(LETTERS) else None


def _letters(rng: Random, count: int) -> str:
    return "".join(rng.choices(LETTERS, k=count))
