"""Passport Processing: every rule, ranges included, is a pattern that a whole value must match.

A bad value makes a passport invalid, not the input. An unknown field is ignored, as cid is. A field
with no value or with two different ones is refused, since the rules do not say how to judge it.
"""

import re

from twostars.text import Text

Passport = dict[str, str]
RULES = {
    "byr": r"19[2-9][0-9]|200[0-2]",
    "iyr": r"201[0-9]|2020",
    "eyr": r"202[0-9]|2030",
    "hgt": r"0*(1[5-8][0-9]|19[0-3])cm|0*(59|6[0-9]|7[0-6])in",
    "hcl": r"#[0-9a-f]{6}",
    "ecl": r"amb|blu|brn|gry|grn|hzl|oth",
    "pid": r"[0-9]{9}",
}
FIELDS = {*RULES, "cid"}
WANTED = f"a field like “iyr:2014” ({', '.join(RULES)} or cid)"


def parse(text: Text) -> list[Passport]:
    passports = [read_passport(block) for block in text.blocks()]
    if all(map(FIELDS.isdisjoint, passports)):
        raise text.expected(0, WANTED)
    return passports


def read_passport(block: Text) -> Passport:
    passport: Passport = {}
    for index, line in enumerate(block.lines):
        for field in line.replace(" :", ":").replace(": ", ":").split():
            name, _, value = field.partition(":")
            if not (name in FIELDS or re.fullmatch("[a-z]{3,}", name)) or not value or ":" in value:
                raise block.expected(index, WANTED, field)
            if passport.setdefault(name, value) != value:
                raise block.error(
                    index, f"This passport has {name} twice. Is a blank line missing?"
                )
    return passport


def part1(passports: list[Passport]) -> int:
    return sum(passport.keys() >= RULES.keys() for passport in passports)


def part2(passports: list[Passport]) -> int:
    return len(obeying(passports, RULES))


def obeying(passports: list[Passport], rules: dict[str, str]) -> list[Passport]:
    for name, rule in rules.items():
        obeys = re.compile(rule).fullmatch
        passports = [passport for passport in passports if obeys(passport.get(name, ""))]
    return passports
