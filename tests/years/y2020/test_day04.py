from string import digits

import pytest

from tests.support import Trial
from twostars.years.y2020.day04_passport_processing import solution
from twostars.years.y2020.day04_passport_processing.generate import EYES, HEIGHTS, YEARS

LINE = "byr:1975 iyr:2012 eyr:2024 hgt:181cm hcl:#0a1b2c ecl:grn pid:000314159"
VALID = dict(field.split(":") for field in LINE.split())


def made_of(value, alphabet, length):
    return len(value) == length > 0 and set(value) <= set(alphabet)


def between(value, bounds):
    return made_of(value, digits, len(value)) and bounds[0] <= int(value) <= bounds[1]


def is_complete(passport):
    return all(name in passport for name in (*YEARS, "hgt", "hcl", "ecl", "pid"))


def is_valid(passport):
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


TRIAL = Trial(
    part1=lambda passports: sum(map(is_complete, passports)),
    part2=lambda passports: sum(map(is_valid, filter(is_complete, passports))),
)


@pytest.mark.parametrize("name", ["byr", "iyr", "eyr", "hgt"])
def test_the_patterns_accept_exactly_the_ranges(name):
    units = ["", "cm", "in"] if name == "hgt" else [""]
    for value in (f"{number}{unit}" for number in range(2_200) for unit in units):
        passport = VALID | {name: value}
        assert solution.part2([passport]) == is_valid(passport), value
