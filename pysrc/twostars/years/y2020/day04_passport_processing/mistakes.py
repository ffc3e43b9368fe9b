from twostars.spec import mistake

from .solution import RULES, Passport, obeying, part1, part2


@mistake(part=1)
def last_passport_not_counted(passports: list[Passport]) -> int:
    """You get this if a passport is counted only at a blank line. None follows the last one."""
    return part1(passports[:-1])


@mistake(part=1)
def fields_counted(passports: list[Passport]) -> int:
    """You get this if any seven fields will do, so that cid stands in for a missing one."""
    return sum(len(passport) >= len(RULES) for passport in passports)


@mistake(part=2)
def last_passport_not_checked(passports: list[Passport]) -> int:
    """You get this if a passport is checked only at a blank line. None follows the last one."""
    return part2(passports[:-1])


@mistake(part=2)
def long_id_passes(passports: list[Passport]) -> int:
    """You get this if only the start of a value is matched, which lets a ten-digit pid through."""
    return len(obeying(passports, RULES | {"pid": RULES["pid"] + ".*"}))
