"""Stands in for advent-of-code-data, up to 2.2: it serves the input, and prints submissions."""

import re
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

_ERRORS = (
    "PuzzleLockedError",
    "PuzzleUnsolvedError",
    "DeadTokenError",
    "UnknownUserError",
    "ExampleParserError",
    "CoercionError",
)


def modules(text: Callable[[], str]) -> dict[str, ModuleType]:
    """The package and its submodules, by name."""

    def get_data(*arguments: object, **options: object) -> str:
        return text().rstrip("\r\n")

    def submit(answer: object, part: object = None, *more: object, **options: object) -> None:
        label = {"a": "Part 1", "1": "Part 1", "b": "Part 2", "2": "Part 2"}
        print(f"{label.get(str(part).lower(), 'Answer')}: {answer}")

    class Puzzle:
        examples = submit_results = easter_eggs = ()
        answered_a = answered_b = False
        title = url = ""
        input_data = property(get_data)

        def __init__(self, year: object = None, day: object = None, user: object = None):
            vars(self).update(year=year, day=day, user=user)

        def __setattr__(self, name: str, value: Any) -> None:
            if name == "answers":
                self.answer_a, self.answer_b = value
            vars(self)[name] = value
            if name in ("answer_a", "answer_b"):
                submit(value, name[-1])

        def answered(self, part: object) -> bool:
            return False

        def view(self) -> None:
            """Opens no browser."""

    def get_puzzle(
        session: object = None, day: object = None, year: object = None, block: bool = False
    ) -> Puzzle:
        return Puzzle(year, day)

    def on_demand(name: str) -> Any:
        if name == "data":
            return get_data()
        if name in ("lines", "numbers"):
            return vars(transforms)[name](get_data())
        raise AttributeError(f"module 'aocd' has no attribute {name!r}")

    base = type("AocdError", (Exception,), {})
    errors = {name: type(name, (base,), {}) for name in _ERRORS}
    getters = {"get_data": get_data, "get_puzzle": get_puzzle, "get_day_and_year": _day_and_year}
    calendar = {"current_day": lambda: 1, "most_recent_year": lambda: _day_and_year()[1]}
    users = {"User": _User, "default_user": _User}
    aliases = dict.fromkeys(("AnswerValue", "PuzzlePart", "PuzzleStats", "Submission"), object)
    transforms = _module("aocd.transforms", lines=str.splitlines, numbers=_numbers)
    parts = {
        "transforms": transforms,
        "models": _module("aocd.models", Puzzle=Puzzle, Example=_Example, **users),
        "get": _module("aocd.get", **getters, **calendar),
        "post": _module("aocd.post", submit=submit),
        "exceptions": _module("aocd.exceptions", AocdError=base, **errors),
        "examples": _module("aocd.examples", Example=_Example),
        "types": _module("aocd.types", **aliases),
        "utils": _module("aocd.utils", blocker=_nothing, coerce=str, colored=lambda text, _: text),
        **{name: _module(f"aocd.{name}") for name in ("cli", "cookies", "runner")},
    }
    names = {"submit": submit, "puzzle": Puzzle(), "extra": {}, "AocdError": base}
    package = _module("aocd", **getters, **names, **parts)
    everything = ["data", *getters, *names, *parts]
    vars(package).update(__path__=[], __getattr__=on_demand, __all__=everything)
    return {module.__name__: module for module in (package, *parts.values())}


class _Example(NamedTuple):
    input_data: str
    answer_a: str | None = None
    answer_b: str | None = None
    extra: dict[str, Any] | None = None


class _User(NamedTuple):
    token: str = ""


def _day_and_year() -> tuple[int, int]:
    """Any will do: every day's input is the one under test."""
    return 1, 2015


def _nothing(*arguments: object, **options: object) -> None:
    pass


def _numbers(data: str) -> Any:
    """The numbers of each line, without the nesting where a line or the text has only one."""
    rows = [list(map(int, re.findall(r"-?\d+", line))) for line in data.splitlines()]
    rows = [row for row in rows if row]
    flat = [row[0] for row in rows] if all(len(row) == 1 for row in rows) else rows
    return flat[0] if len(flat) == 1 else flat


def _module(name: str, **contents: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module
