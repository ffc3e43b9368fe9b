"""Finds the puzzles by their folders' names, and imports each file only when it is needed."""

import pkgutil
import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from twostars import late
from twostars.catalog import packs
from twostars.errors import UsageError
from twostars.spec import Approach, Meta, Mistake, Parameter, Part
from twostars.text import Text
from twostars.words import listed

if TYPE_CHECKING:
    from twostars.frames import Trace


class Entry(NamedTuple):
    """What detection asks of every puzzle. The site has it ready, so that no meta.py need load."""

    title: str
    opening: str
    lines: tuple[int, int]
    width: tuple[int, int] | None
    keep_spaces: bool


class Solution(NamedTuple):
    """What solution.py offers."""

    parse: Callable[[Text], Any]
    part1: Part
    part2: Part | None = None


class Generator(NamedTuple):
    """What generate.py offers. The tests take any other public function for a misspelt one."""

    generate: Callable[[Random, int, bool], str]
    rarity: Callable[[Any], str | None] = lambda data: None
    shrinks: Callable[[str], Iterable[str]] = lambda text: ()
    listing: Callable[[Any, int], Iterable[str]] = lambda data, part: ()


class Puzzle:
    """One puzzle. `id`, `title`, `parts`, `approaches` and `parameters` are public."""

    def __init__(self, folder: str):
        self._year, self._day = int(folder[1:5]), int(folder[9:11])
        self._folder, self._package = folder, f"{packs.ROOT}.{folder}"
        self.id = f"{self._year}/{self._day}"

    @property
    def title(self) -> str:
        return entry(self).title

    @property
    def parts(self) -> tuple[int, ...]:
        return meta(self).parts

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return meta(self).parameters

    @property
    def approaches(self) -> tuple[Approach, ...]:
        """From the plainest to the fastest, which is the default."""
        others = module(self, "approaches").APPROACHES if has(self, "approaches") else ()
        found = solution(self)
        return (*others, meta(self).way._replace(part1=found.part1, part2=found.part2))

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}>"


def module(puzzle: Puzzle, name: str) -> ModuleType:
    """One file of a puzzle's folder, such as "solution"."""
    packs.reach(puzzle._folder, name)
    with late.importing():
        return import_module(f"{puzzle._package}.{name}")


@cache
def has(puzzle: Puzzle, name: str) -> bool:
    """Whether the folder has one of the optional files."""
    packs.reach(puzzle._folder, name)
    with late.importing():
        return find_spec(f"{puzzle._package}.{name}") is not None


@cache
def solution(puzzle: Puzzle) -> Solution:
    found = module(puzzle, "solution")
    return Solution(found.parse, *(getattr(found, f"part{part}") for part in puzzle.parts))


@cache
def generator(puzzle: Puzzle) -> Generator:
    found = vars(module(puzzle, "generate"))
    return Generator(**{name: found[name] for name in Generator._fields if name in found})


def trace(puzzle: Puzzle) -> Callable[..., "Trace"]:
    function: Callable[..., Trace] = module(puzzle, "trace").trace
    return function


def mistakes(puzzle: Puzzle) -> list[Mistake]:
    found = vars(module(puzzle, "mistakes")) if has(puzzle, "mistakes") else {}
    return [value for value in found.values() if isinstance(value, Mistake)]


@cache
def meta(puzzle: Puzzle) -> Meta:
    declared: Meta = module(puzzle, "meta").META
    return declared


@cache
def everything() -> tuple[Puzzle, ...]:
    """Every puzzle, by year and day."""
    with late.importing():
        return tuple(map(Puzzle, packs.INDEX or _folders()))


@cache
def entry(puzzle: Puzzle) -> Entry:
    if packs.INDEX:
        return Entry(*packs.INDEX[puzzle._folder])
    declared = meta(puzzle)
    opening = declared.opening if declared.case == "keep" else f"(?i:{declared.opening})"
    return Entry(
        declared.title, opening, declared.shape.lines, declared.shape.width, declared.keep_spaces
    )


def require(puzzles: Iterable[Puzzle], name: str) -> None:
    """Ask at once for every pack that holds this file of one of these puzzles."""
    packs.require(packs.holding(puzzle._folder, name) for puzzle in puzzles)


def find(name: str) -> Puzzle:
    """The puzzle with this id. "2020/09" and "2020-9" are read as "2020/9"."""
    written = re.fullmatch(r"(\d{4})[/-]0?(\d\d?)", str(name).strip())
    for puzzle in everything():
        if written and puzzle.id == f"{written[1]}/{written[2]}":
            return puzzle
    years = listed(sorted({puzzle._year for puzzle in everything()}))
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
        "limits": " ".join(map(str, meta(puzzle).limits)),
    }


def _folders() -> list[str]:
    """Such as "y2020.day23_crab_cups"."""
    days = (
        (year, day) for year in _packages(packs.ROOT) for day in _packages(f"{packs.ROOT}.{year}")
    )
    return [f"{year}.{day}" for year, day in days if day.startswith("day")]


def _packages(parent: str) -> list[str]:
    found = pkgutil.iter_modules(import_module(parent).__path__)
    return sorted(module.name for module in found if module.ispkg)
