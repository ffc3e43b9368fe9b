"""Finds the puzzles by their folders' names, and imports each file only when it is needed."""

import pkgutil
import re
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from twostars.errors import UsageError
from twostars.spec import Approach, Meta, Parameter

_ROOT = "twostars.years"


class Puzzle:
    """One puzzle. `id`, `title`, `parts`, `approaches` and `parameters` are public."""

    def __init__(self, year: int, day: int, package: str):
        self.id = f"{year}/{day}"
        self._year, self._day, self._package = year, day, package

    @property
    def title(self) -> str:
        return meta(self).title

    @property
    def parts(self) -> tuple[int, ...]:
        return meta(self).parts

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return meta(self).parameters

    @property
    def approaches(self) -> tuple[Approach, ...]:
        """From the plainest to the fastest, which is the default."""
        approaches: tuple[Approach, ...] = module(self, "approaches").APPROACHES
        return approaches

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}>"


def module(puzzle: Puzzle, name: str) -> ModuleType:
    """One file of a puzzle's folder, such as "solution"."""
    return import_module(f"{puzzle._package}.{name}")


@cache
def meta(puzzle: Puzzle) -> Meta:
    declared: Meta = module(puzzle, "meta").META
    return declared


@cache
def everything() -> tuple[Puzzle, ...]:
    """Every puzzle, by year and day."""
    return tuple(
        Puzzle(int(year[1:]), int(day[3:5]), f"{_ROOT}.{year}.{day}")
        for year in _packages(_ROOT)
        for day in _packages(f"{_ROOT}.{year}")
        if day.startswith("day")
    )


def find(name: str) -> Puzzle:
    """The puzzle with this id. "2020/09" and "2020-9" are read as "2020/9"."""
    written = re.fullmatch(r"(\d{4})[/-]0?(\d\d?)", str(name).strip())
    for puzzle in everything():
        if written and puzzle.id == f"{written[1]}/{written[2]}":
            return puzzle
    years = " and ".join(sorted({str(puzzle._year) for puzzle in everything()}))
    raise UsageError(f"There is no puzzle {name!r}. Ids look like 2020/23, for the years {years}.")


def described(puzzle: Puzzle) -> dict[str, Any]:
    """A puzzle's public facts, as plain JSON."""
    return {
        "id": puzzle.id,
        "title": puzzle.title,
        "parts": list(puzzle.parts),
        "approaches": [
            {
                "name": approach.name,
                "title": approach.title,
                "cost": approach.cost,
                "about": approach.about,
                "parts": [part for part in puzzle.parts if approach.function(part)],
                "kernel": approach.kernel,
            }
            for approach in puzzle.approaches
        ],
        "parameters": [parameter._asdict() for parameter in puzzle.parameters],
        "limits": meta(puzzle).limits,
    }


def _packages(parent: str) -> list[str]:
    found = pkgutil.iter_modules(import_module(parent).__path__)
    return sorted(entry.name for entry in found if entry.ispkg)
