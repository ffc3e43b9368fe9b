"""Stands in for the advent-of-code-data package: it serves the input, and prints submissions."""

import re
from collections.abc import Callable
from types import ModuleType
from typing import Any


def modules(text: Callable[[], str]) -> dict[str, ModuleType]:
    """The package and its submodules, by name."""

    def get_data(*arguments: object, **options: object) -> str:
        return text().rstrip("\r\n")

    def submit(answer: object, part: object = None, *more: object, **options: object) -> None:
        label = {"a": "Part 1", "1": "Part 1", "b": "Part 2", "2": "Part 2"}
        print(f"{label.get(str(part).lower(), 'Answer')}: {answer}")

    class Puzzle:
        examples = ()
        answered_a = answered_b = False
        input_data = property(get_data)

        def __init__(self, year: object = None, day: object = None, user: object = None):
            vars(self).update(year=year, day=day)

        def __setattr__(self, name: str, value: object) -> None:
            vars(self)[name] = value
            if name in ("answer_a", "answer_b"):
                submit(value, name[-1])

    def on_demand(name: str) -> Any:
        if name == "data":
            return get_data()
        if name in ("lines", "numbers"):
            return vars(transforms)[name](get_data())
        raise AttributeError(f"module 'aocd' has no attribute {name!r}")

    transforms = _module("aocd.transforms", lines=str.splitlines, numbers=_numbers)
    parts = {
        "transforms": transforms,
        "models": _module("aocd.models", Puzzle=Puzzle),
        "get": _module("aocd.get", get_data=get_data),
        "post": _module("aocd.post", submit=submit),
    }
    package = _module("aocd", get_data=get_data, submit=submit, puzzle=Puzzle(), **parts)
    vars(package).update(__path__=[], __getattr__=on_demand)
    return {module.__name__: module for module in (package, *parts.values())}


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
