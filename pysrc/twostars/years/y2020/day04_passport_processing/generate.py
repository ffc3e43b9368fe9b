"""Passports with values on their bounds, and many with just one thing wrong."""

import re
from collections.abc import Iterator
from random import Random

from twostars.text import Paste

from .solution import RULES, Passport

YEARS = {"byr": (1920, 2002), "iyr": (2010, 2020), "eyr": (2020, 2030)}
HEIGHTS = {"cm": (150, 193), "in": (59, 76)}
EYES = "amb", "blu", "brn", "gry", "grn", "hzl", "oth"
# The forms that values take in real inputs, whether they are valid or not.
USUAL = dict.fromkeys(YEARS, r"[12][0-9]{3}") | {
    "hgt": r"[1-9][0-9]{1,2}(cm|in)?",
    "hcl": r"#?[0-9a-f]{6}|z",
    "ecl": r"[a-z]{3}|#[0-9a-f]{6}",
    "pid": r"[0-9]{1,10}|#?[0-9a-f]{6}|[0-9]{3}cm",
    "cid": r"[0-9]{2,3}",
}
ODD = "byr:01990 iyr:soon hgt:cm hgt:170cms hcl:#12ab345 hcl:#12AB34 ecl:blue pid:12345678x"


def generate(rng: Random, size: int, rare: bool) -> str:
    passports = [_valid(rng) for _ in range(size)]
    for passport in passports[rare:]:
        for name in rng.sample(list(RULES), rng.choice([0, 0, 0, 0, 1, 1, 1, 4])):
            if rng.random() < 0.25:
                del passport[name]
            else:
                passport[name] = _spoilt(rng, name, passport[name])
    if rare:
        name, value = rng.choice(ODD.split()).split(":")
        passports[0][name] = value
    return "\n".join(_written(rng, passport) for passport in passports)


def _within(rng: Random, low: int, high: int) -> int:
    return rng.choice([low, high, rng.randint(low, high), rng.randint(low, high)])


def _valid(rng: Random) -> Passport:
    unit = rng.choice(["cm", "cm", "in"])
    passport = {name: str(_within(rng, *bounds)) for name, bounds in YEARS.items()} | {
        "hgt": f"{_within(rng, *HEIGHTS[unit])}{unit}",
        "hcl": f"#{rng.getrandbits(24):06x}",
        "ecl": rng.choice(EYES),
        "pid": f"{rng.randrange(10 ** rng.randint(8, 9)):09}",
    }
    return passport | ({"cid": str(rng.randint(50, 350))} if rng.random() < 0.5 else {})


def _spoilt(rng: Random, name: str, value: str) -> str:
    if name in YEARS:
        low, high = YEARS[name]
        return str(rng.choice([low - 1, high + 1, high + rng.randint(2, 20)]))
    if name == "hgt":
        number, unit = value[:-2], value[-2:]
        (low, high), other = HEIGHTS[unit], "in" if unit == "cm" else "cm"
        return rng.choice([number, number + other, f"{low - 1}{unit}", f"{high + 1}{unit}"])
    colour = f"#{rng.getrandbits(24):06x}"
    if name == "pid":
        return rng.choice([value[1:], value + "7", value + "0", colour, "168cm"])
    return rng.choice([value[1:], "z"] if name == "hcl" else [colour, "red", "bln"])


def _written(rng: Random, passport: Passport) -> str:
    fields = [f"{name}:{value}" for name, value in passport.items()]
    rng.shuffle(fields)
    return "".join(field + rng.choice("     \n\n") for field in fields)[:-1] + "\n"


def rarity(passports: list[Passport]) -> str | None:
    for passport in passports:
        for name, value in passport.items():
            if name not in USUAL:
                return "a field that real passports never have"
            if not re.fullmatch(USUAL[name], value):
                return f"a value for {name} in a form that real passports never use"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Each passport on its own, then the text with each passport on one line."""
    lines = [" ".join(block.lines) + "\n" for block in Paste(text).text().blocks()]
    if len(lines) > 1:
        yield from lines
    if (joined := "\n".join(lines)) != text:
        yield joined
