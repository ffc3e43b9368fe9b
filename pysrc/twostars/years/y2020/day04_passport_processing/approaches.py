"""Checking each field is already the best way. The oracle compares numbers, with no patterns."""

from string import digits

from twostars.spec import Approach

from .solution import Passport

YEARS = {"byr": (1920, 2002), "iyr": (2010, 2020), "eyr": (2020, 2030)}
HEIGHTS = {"cm": (150, 193), "in": (59, 76)}
EYES = "amb", "blu", "brn", "gry", "grn", "hzl", "oth"


def made_of(value: str, alphabet: str, length: int) -> bool:
    return len(value) == length > 0 and set(value) <= set(alphabet)


def between(value: str, bounds: tuple[int, int]) -> bool:
    return made_of(value, digits, len(value)) and bounds[0] <= int(value) <= bounds[1]


def is_complete(passport: Passport) -> bool:
    return all(name in passport for name in (*YEARS, "hgt", "hcl", "ecl", "pid"))


def is_valid(passport: Passport) -> bool:
    height, unit = passport["hgt"][:-2], passport["hgt"][-2:]
    return (
        all(len(passport[name]) == 4 and between(passport[name], YEARS[name]) for name in YEARS)
        and unit in HEIGHTS
        and between(height, HEIGHTS[unit])
        and passport["hcl"][0] == "#"
        and made_of(passport["hcl"][1:], digits + "abcdef", 6)
        and passport["ecl"] in EYES
        and made_of(passport["pid"], digits, 9)
    )


ORACLE = Approach(
    "comparisons",
    "Compare numbers",
    "O(n)",
    "Turns each value into a number and compares it with its bounds.",
    lambda passports: sum(map(is_complete, passports)),
    lambda passports: sum(map(is_valid, filter(is_complete, passports))),
)
APPROACHES = ()
