"""`twostars solve`: both answers for each file."""

import argparse
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.cli import files, terminal
from twostars.errors import Ambiguous, PuzzleError, UsageError, describe
from twostars.services import detection, hints, solving
from twostars.services.notices import guessed, notices
from twostars.spec import Params
from twostars.text import Paste

Report = dict[str, Any]
_ENGINES = {"python": "plain Python", "wasmtime": "compiled, wasmtime"}


class _Input(NamedTuple):
    """A file as read: its parsed form, or why it was refused."""

    name: str
    puzzle: Puzzle | None
    content: detection.Reading | PuzzleError

    @property
    def year(self) -> str:
        return self.puzzle.id.partition("/")[0] if self.puzzle else ""


def add(add_parser: terminal.AddParser) -> argparse.ArgumentParser:
    parser = add_parser("solve", help="answer one or more inputs")
    option = parser.add_argument
    option("files", nargs="*", metavar="FILE", help="inputs or folders (default: standard input)")
    option("--puzzle", metavar="ID", help="such as 2020/23 (default: detect it)")
    option("--part", type=int, choices=(1, 2), metavar="N", help="1 or 2 (default: both)")
    option("--approach", metavar="NAME", help="see `twostars list` (default: the fastest)")
    option(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change one of the puzzle's constants",
    )
    option("--json", action="store_true", help="print one JSON object for each file")
    return parser


def run(arguments: argparse.Namespace) -> int:
    puzzle = None if arguments.puzzle is None else catalog.find(arguments.puzzle)
    if puzzle:
        _check_usage(puzzle, arguments)
    names = list(files.expand(arguments.files))
    inputs = (_read(name, puzzle) for name in names)
    alone = len(names) == 1
    if arguments.json or alone:
        reports = []
        for given in inputs:
            reports.append(_solve(given, arguments, live=not arguments.json, alone=alone))
            if arguments.json:
                terminal.say_json(reports[-1])
    else:
        reports = list(_tabulate(list(inputs), arguments))
    return int(any("error" in part for report in reports for part in report["parts"]))


def _setting(written: str) -> tuple[str, int]:
    if found := re.fullmatch(r"(\w+)=(-?\d{1,40}(?:_\d{1,9}|,\d{3}){0,9})", written, re.ASCII):
        return found[1], int(found[2].replace(",", ""))
    raise argparse.ArgumentTypeError(f"expected NAME=WHOLE_NUMBER, not {written!r}")


def _parts(puzzle: Puzzle | None, arguments: argparse.Namespace) -> tuple[int, ...]:
    return (arguments.part,) if arguments.part else puzzle.parts if puzzle else (1, 2)


def _check_usage(puzzle: Puzzle, arguments: argparse.Namespace) -> None:
    for part in _parts(puzzle, arguments):
        try:
            solving.arguments(puzzle, part, dict(arguments.set))
            solving.implementation(puzzle, part, arguments.approach)
        except UsageError:
            raise
        except PuzzleError:
            continue  # a value past its limit is that part's own refusal


def _read(name: str, puzzle: Puzzle | None) -> _Input:
    try:
        paste, hint = Paste(files.read(name)), hints.from_path(name)
        reading = detection.read(puzzle, paste) if puzzle else detection.identify(paste, hint)
    except PuzzleError as error:
        return _Input(name, puzzle, error)
    return _Input(name, reading.puzzle, reading)


def _tabulate(inputs: list[_Input], arguments: argparse.Namespace) -> Iterator[Report]:
    """Solve into a table, row by row. Inputs of several years are grouped by year, and by day."""
    width = max(len(terminal.inert(given.name)) for given in inputs)
    groups = {"": inputs}
    if len({given.year for given in inputs if given.puzzle}) > 1:
        places = {puzzle: place for place, puzzle in enumerate([*catalog.everything(), None])}
        groups = {}
        for given in sorted(inputs, key=lambda each: places[each.puzzle]):
            groups.setdefault(given.year or "Other files", []).append(given)
    for index, (heading, members) in enumerate(groups.items()):
        if heading:
            terminal.say(f"\n{heading}" if index else heading)
        for given in members:
            report = _solve(given, arguments, live=False, alone=False)
            _print_row(report, width)
            yield report


def _solve(given: _Input, arguments: argparse.Namespace, live: bool, alone: bool) -> Report:
    """With `live`, each result is printed as soon as it is known."""
    name, puzzle, content = given
    params: Params = dict(arguments.set)
    report: Report = {"puzzle": puzzle and puzzle.id, "parts": []}
    if name != files.STDIN:
        report["file"] = name
    try:
        if isinstance(content, PuzzleError):
            raise content
        reading = content
        puzzle = reading.puzzle
        _check_usage(puzzle, arguments)
    except PuzzleError as error:
        if alone and isinstance(error, UsageError):
            raise
        refusal = describe(error)
        if isinstance(error, Ambiguous):
            refusal["message"] += " Choose one with --puzzle."
        report["parts"] = [{"part": part, "error": refusal} for part in _parts(puzzle, arguments)]
        if live:
            where = "" if name == files.STDIN else f"{terminal.inert(name)}: "
            terminal.complain(where + refusal["message"])
        return report
    if live:
        terminal.say(f"{puzzle.id} {puzzle.title}")
    for part in _parts(puzzle, arguments):
        try:
            with terminal.progress_bar(f"{puzzle.id} part {part}") as progress:
                outcome = solving.run(reading, part, arguments.approach, params, progress)
            report["parts"].append({"part": part, **outcome.described()})
        except PuzzleError as error:
            report["parts"].append({"part": part, "error": describe(error)})
        if live:
            _print_part(report["parts"][-1])
    if found := [_worded(notice) for notice in [*guessed(reading), *notices(reading, params)]]:
        report["notices"] = found
        if live:
            terminal.complain("\n".join(f"Note: {notice}" for notice in found))
    return report


def _worded(notice: dict[str, Any]) -> str:
    flags = [f"--set {name}={value}" for name, value in notice.get("params", {}).items()]
    flags += [f"--puzzle {other}" for other in notice.get("candidates", [])[:1]]
    return str(notice["message"]) + (f" Try {' '.join(flags)}." if flags else "")


def _print_part(result: Report) -> None:
    if error := result.get("error"):
        terminal.complain(f"Part {result['part']}: {error['message']}")
    else:
        how = f"{terminal.duration(result['seconds'])}, {_ENGINES[result['engine']]}"
        terminal.say(f"Part {result['part']}: {result['answer']}  ({how})")
    if picture := (error or result).get("picture"):
        terminal.say(picture)


def _print_row(report: Report, width: int) -> None:
    """One line of the table for several files. Errors and notices go to standard error."""
    name, parts = terminal.inert(report.get("file", files.STDIN)), report["parts"]
    answers = [part.get("answer", "-") for part in parts] + [""] * (2 - len(parts))
    seconds = terminal.duration(sum(part.get("seconds", 0) for part in parts))
    puzzle = report["puzzle"] or "?"
    terminal.say(f"{name:{width}}  {puzzle:7}  {answers[0]:>16}  {answers[1]:>16}  {seconds:>8}")
    errors = dict.fromkeys(part["error"]["message"] for part in parts if "error" in part)
    for message in [*errors, *report.get("notices", [])]:
        terminal.complain(f"  {name}: {message}")
    for part in parts:
        if picture := part.get("error", part).get("picture"):
            terminal.complain(picture)
