"""Each passport field by field, with its verdict and the reason."""

import re
from functools import partial

from twostars.frames import Item, Panel, Trace, table
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, plural

from .solution import RULES, Passport

NEEDS = {
    "byr": "1920 to 2002",
    "iyr": "2010 to 2020",
    "eyr": "2020 to 2030",
    "hgt": "150–193cm, 59–76in",
    "hcl": "# and 6 hex digits",
    "ecl": "one of 7 colours",
    "pid": "9 digits",
}


def trace(passports: list[Passport], part: int) -> Trace:
    def judge(index: int) -> Verdict:
        passport = passports[index]
        missing = [name for name in RULES if name not in passport]
        broken = [
            name
            for name, rule in RULES.items()
            if part == 2 and name in passport and not re.fullmatch(rule, passport[name])
        ]
        reasons = [f"lacks {_listed(missing)}"] if missing else []
        reasons += [f"has a bad {_listed(broken)}"] if broken else []
        word = "invalid" if reasons else "valid"
        sound = "has every field that it needs" + (", each within its rule" if part == 2 else "")
        caption = f"Passport {index + 1:,} is {word}: it {', and '.join(reasons) or sound}."
        row: list[Item] = [
            (word, "bad" if reasons else "good"),
            reasons[0] if reasons else "complete" if "cid" in passport else "lacks only cid",
        ]
        return Verdict(not reasons, caption, row, partial(_fields, index, passport, broken, part))

    def closing(total: int) -> str:
        return f"That makes {plural(total, 'valid passport')} out of {len(passports):,}."

    return tally(range(len(passports)), judge, ["Verdict", "Reason"], closing)


def _listed(names: list[str]) -> str:
    return f"{names[0]} and {len(names) - 1} more" if len(names) > 2 else " and ".join(names)


def _fields(index: int, passport: Passport, broken: list[str], part: int) -> Panel:
    rows: list[list[Item]] = [
        [
            name,
            (clipped(passport[name]), "bad" if name in broken else "good")
            if name in passport
            else ("missing", "bad"),
            NEEDS[name] if part == 2 else "any value",
        ]
        for name in RULES
    ]
    rows.append(
        [("cid", "dim"), (clipped(passport.get("cid", "missing")), "dim"), ("nothing", "dim")]
    )
    return table(f"Passport {index + 1:,}", ["Field", "Value", "Needs"], rows)
