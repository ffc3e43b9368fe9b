"""Reads the two armies. A group's description may be wrapped over several lines."""

import re
from typing import NamedTuple

from twostars.errors import InputError
from twostars.text import Text
from twostars.words import quoted

from .meta import GROUPS

IMMUNE, INFECTION = 0, 1
ARMIES = ("the immune system", "the infection")

_HEADING = r"(?:(immune ?system)|infection) ?:?"
_OPENING = r"\d+ units?\b"
_GROUP = (
    r"(\d+) units? each with (\d+) hit points? ?(?:\(([^()]*)\))? ?with an attack that does "
    r"(\d+) ([a-z]+) damage at initiative (\d+)\.?"
)
_TRAIT = r" ?(weak|immune) to ([a-z]+(?: ?, ?[a-z]+)*) ?"


class Group(NamedTuple):
    army: int
    units: int
    hit_points: int
    damage: int
    attack: str
    initiative: int
    weak: frozenset[str]
    immune: frozenset[str]

    def factor(self, defender: "Group") -> int:
        """What this group's damage to another is multiplied by."""
        if self.army == defender.army or self.attack in defender.immune:
            return 0
        return 2 if self.attack in defender.weak else 1


def strengths(groups: list[Group], units: list[int]) -> tuple[int, int]:
    """The units in the immune system, and in the infection."""
    immune = sum(count for count, group in zip(units, groups) if group.army == IMMUNE)
    return immune, sum(units) - immune


def read_groups(text: Text) -> list[Group]:
    text.match(0, _HEADING, "“Immune System:” or “Infection:”")
    headings: dict[int, int] = {}  # the line of each army's
    records: list[tuple[int, int, list[str]]] = []  # the army, the first line and all the lines
    army, unfinished = IMMUNE, False
    for index, line in enumerate(text.lines):
        if heading := re.fullmatch(_HEADING, line):
            army, unfinished = IMMUNE if heading[1] else INFECTION, False
            if headings.setdefault(army, index) != index:
                raise text.error(index, f"Found a second heading for {ARMIES[army]}.")
            continue
        if unfinished and not re.match(_OPENING, line):
            records[-1][2].append(line)
        else:
            records.append((army, index, [line]))
        unfinished = not re.search(r"initiative \d+\.?$", " ".join(records[-1][2][-2:]))
    GROUPS.check(len(records))
    groups = [_group(text, army, index, " ".join(lines)) for army, index, lines in records]
    for army, name in enumerate(ARMIES):
        if all(group.army != army for group in groups):
            line_number = text.numbers[headings[army]] if army in headings else None
            raise InputError(f"Found no groups for {name}. Was the paste cut off?", line_number)
    return groups


def _group(text: Text, army: int, index: int, description: str) -> Group:
    if not (found := re.fullmatch(_GROUP, description, re.ASCII)):
        what = (
            "a group such as “9 units each with 40 hit points (weak to cold) with an attack that "
            "does 5 fire damage at initiative 3”"
        )
        raise text.expected(index, what)
    units, hit_points, damage, initiative = (text.number(index, found[n]) for n in (1, 2, 4, 6))
    listed, attack = found[3], found[5]
    traits: dict[str, frozenset[str]] = {"weak": frozenset(), "immune": frozenset()}
    for clause in listed.split(";") if listed else ():
        if not (trait := re.fullmatch(_TRAIT, clause)):
            raise text.expected(index, "“weak to” or “immune to” and kinds of attack", clause)
        traits[trait[1]] |= set(trait[2].replace(",", " ").split())
    if both := traits["weak"] & traits["immune"]:
        raise text.error(index, f"A group cannot be both weak and immune to {quoted(min(both))}.")
    if not units or not hit_points:
        raise text.error(index, "A group needs at least one unit, and a unit one hit point.")
    return Group(army, units, hit_points, damage, attack, initiative, **traits)
