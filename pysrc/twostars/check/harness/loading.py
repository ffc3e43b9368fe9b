"""Compiles a script, and lets it import its helper modules by the names that it uses."""

import ast
import importlib.util
import os
import sys
from functools import lru_cache
from types import CodeType, ModuleType
from typing import NamedTuple

from .assertions import Assertion, prepared
from .desktop import IN_BROWSER

_PACKAGE = ("_grandparent", "_parent", "_folder")


class Program(NamedTuple):
    code: CodeType
    imports: list[list[str]]  # each dotted name that it imports, split
    relative: bool  # whether any import is relative
    assertions: dict[int, Assertion]  # by their first lines


@lru_cache(maxsize=1)
def compiled(source: str, path: str) -> Program:
    tree = ast.parse(source, path)
    asserted = prepared(tree)
    imports, relative = [], False
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level:
            relative = True
        elif isinstance(node, ast.ImportFrom):
            imports += [f"{node.module}.{alias.name}".split(".") for alias in node.names]
        elif isinstance(node, ast.FunctionDef) and IN_BROWSER:
            _flatten_recursion(node)
    code = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
    return Program(code, imports, relative, asserted)


def packages(program: Program, folder: str, helpers: set[str]) -> dict[str, ModuleType]:
    """Packages that lead to the script's folder: `from lib.grid import ...` finds grid.py."""
    found: dict[str, list[str]] = {}
    for names in program.imports:
        depth = next((i for i, name in enumerate(names) if name in helpers), 0)
        spec = importlib.util.find_spec(names[0]) if depth and names[0] not in sys.modules else None
        if depth and names[0] not in sys.modules and not (spec and spec.origin):
            found |= {".".join(names[: i + 1]): [folder] for i in range(depth)}
    if program.relative:
        for up in range(len(_PACKAGE)):
            above = os.path.abspath(os.path.join(folder, *[os.pardir] * up))
            found[".".join(_PACKAGE[: len(_PACKAGE) - up])] = [above, folder]
    modules = {name: ModuleType(name) for name in found}
    for name, module in modules.items():
        module.__path__ = found[name]
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(modules[parent], child, module)
    return modules


def main_module(program: Program, path: str, name: str = "__main__") -> ModuleType:
    module = ModuleType(name)
    module.__file__ = path
    module.__package__ = ".".join(_PACKAGE) if program.relative else None
    return module


def _flatten_recursion(function: ast.FunctionDef) -> None:
    """Turn `sum(f(x) for x in xs)` inside f into `sum([f(x) for x in xs])`, and `map` likewise.

    The result is the same, but the recursion no longer passes through C, for which a browser has
    little stack.
    """
    for call in ast.walk(function):
        if not (isinstance(call, ast.Call) and _name(call.func) in ("sum", "min", "max")):
            continue
        items = call.args[0] if call.args else call
        if function.name not in map(_name, ast.walk(items)):
            continue
        if isinstance(items, ast.GeneratorExp):
            call.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
        elif isinstance(items, ast.Call) and _name(items.func) == "map" and len(items.args) == 2:
            each = ast.Call(items.args[0], [ast.Name("__item", ast.Load())], [])
            loop = ast.comprehension(ast.Name("__item", ast.Store()), items.args[1], [], 0)
            call.args[0] = ast.copy_location(ast.ListComp(each, [loop]), items)


def _name(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)
