"""Each puzzle's folder has the form that docs/adding-a-puzzle.md gives, with nothing misspelt."""

import inspect
import re
from pathlib import Path

import pytest

import twostars
from tests.support import every_puzzle
from twostars import catalog
from twostars.limits import Limit
from twostars.services import solving

FILES = {"__init__", "meta", "solution", "generate", "trace", "approaches", "mistakes"}


def folder(puzzle):
    return Path(catalog.module(puzzle, "meta").__file__).parent


def public_functions(puzzle, name):
    module = catalog.module(puzzle, name)
    functions = inspect.getmembers(module, inspect.isfunction)
    return {n for n, f in functions if f.__module__ == module.__name__ and not n.startswith("_")}


@every_puzzle
def test_no_file_or_hook_is_passed_over(puzzle):
    sources = {file.stem: file.read_text("utf-8") for file in folder(puzzle).glob("*.py")}
    for name in sources.keys() - FILES:
        assert re.search(rf"from \.(?:{name} | import .*\b{name}\b)", "".join(sources.values()))
    assert public_functions(puzzle, "generate") <= set(catalog.Generator._fields)
    if catalog.has(puzzle, "approaches"):
        assert len({approach.name for approach in puzzle.approaches}) == len(puzzle.approaches) > 1
    if catalog.has(puzzle, "mistakes"):
        assert catalog.mistakes(puzzle) and not public_functions(puzzle, "mistakes")


@every_puzzle
def test_each_default_and_limit_is_stated_in_meta_alone(puzzle):
    meta = catalog.meta(puzzle)
    for part in puzzle.parts:
        function = solving.implementation(puzzle, part, None)
        keywords = list(inspect.signature(function).parameters.values())[1:]
        assert {k.name: k.default for k in keywords} == dict.fromkeys(
            meta.defaults(part), inspect.Parameter.empty
        )
    for parameter in puzzle.parameters:
        with pytest.raises(twostars.TooLarge):
            solving.arguments(
                puzzle, min(parameter.defaults), {parameter.name: parameter.maximum + 1}
            )
    declared = vars(catalog.module(puzzle, "meta")).values()
    assert all(limit in meta.limits for limit in declared if isinstance(limit, Limit))


@every_puzzle
def test_the_notes_have_their_sections_and_the_puzzle_its_techniques(puzzle):
    headings = re.findall(r"^## (.*)", (folder(puzzle) / "notes.md").read_text("utf-8"), re.M)
    assert headings == ["Hint", "The idea", "Cost", "Usual mistakes"]
    assert catalog.meta(puzzle).techniques
