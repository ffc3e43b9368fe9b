"""Each passport field by field, with its verdict and the reason."""

import re
from functools import partial

from twostars.frames import Item, Panel, Tone, Trace, table
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, listed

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
    def judge(passport: Passport) -> Verdict:
        missing = [name for name in RULES if name not in passport]
        checked = [name for name in RULES if part == 2 and name in passport]
        broken = [name for name in checked if not re.fullmatch(RULES[name], passport[name])]
        reasons = [f"lacks {listed(missing)}"] if missing else []
        reasons += [f"has a bad {listed(broken)}"] if broken else []
        word = "invalid" if reasons else "valid"
        sound = "has every field that it needs" + ", each within its rule" * (part == 2)
        caption = f"This passport is {word}: it {', and '.join(reasons) or sound}."
        reason = reasons[0] if reasons else "complete" if "cid" in passport else "lacks only cid"
        row: list[Item] = [(word, "bad" if reasons else "good"), clipped(reason, 24)]
        return Verdict(
            not reasons, caption, row, partial(_fields, passport, missing + broken, part)
        )

    closing = f"Valid passports: {{:,}} of {len(passports):,}.".format
    return tally(passports, judge, ["Verdict", "Reason"], closing)


def _fields(passport: Passport, faults: list[str], part: int) -> Panel:
    rows: list[list[Item]] = []
    for name, needs in NEEDS.items():
        value = clipped(passport.get(name, "missing"))
        tone: Tone = "bad" if name in faults else "good"
        rows.append([name, (value, tone), needs if part == 2 else "any value"])
    rows.append(
        [(cell, "dim") for cell in ("cid", clipped(passport.get("cid", "missing")), "nothing")]
    )
    return table("The passport", ["Field", "Value", "Needs"], rows)
