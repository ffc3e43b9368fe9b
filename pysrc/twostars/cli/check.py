"""`twostars check`: where an answer, a Python script or any program goes wrong."""

import argparse
import os
import tokenize
from pathlib import Path

from twostars import catalog
from twostars.cli import files, reports, terminal
from twostars.errors import PuzzleError, UsageError, describe
from twostars.services import detection
from twostars.text import Paste


def add(add_parser: terminal.AddParser) -> argparse.ArgumentParser:
    parser = add_parser(
        "check",
        help="find what is wrong with your answer, script or program",
        description="Names the mistake behind a wrong answer. Or runs a Python script or any "
        "command on many inputs, and shrinks the first that it fails on. The code runs with your "
        "own rights, so check only code that you trust.",
    )
    subject = parser.add_mutually_exclusive_group(required=True).add_argument
    subject("script", nargs="?", metavar="SCRIPT", help="a Python file, unchanged")
    subject(
        "--run",
        dest="command",
        metavar="COMMAND",
        help="a shell command; the input is on its standard input, and in the file {input}",
    )
    subject("--answer", metavar="VALUE", help="your answer to --input; ours is not shown")
    option = parser.add_argument
    option("--puzzle", metavar="ID", help="such as 2020/1 (default: that of --input)")
    option("--part", type=int, choices=(1, 2), metavar="N", help="default: each that it answers")
    option(
        "--input",
        metavar="FILE",
        help="your own input; a command that opens this file finds each input in its place",
    )
    option(
        "--answer-line",
        type=_pointer,
        metavar="N|TEXT",
        help="the output line with the answer: its number (-1 is the last), or some of its text",
    )
    option("--timeout", type=_seconds, metavar="SECONDS", help="for one run (default: 30 or 90)")
    option("--save", metavar="FILE", help="write the failing input to this file")
    option("--json", action="store_true", help="print one JSON object")
    return parser


def run(arguments: argparse.Namespace) -> int:
    from twostars.cli import check_answer, check_code  # slow to import, and only needed here

    _check_usage(arguments)
    puzzle = None if arguments.puzzle is None else catalog.find(arguments.puzzle)
    source = None if arguments.script is None else _source(Path(arguments.script))
    try:
        text = None if arguments.input is None else files.read(arguments.input)
        puzzle = puzzle or detection.identify(Paste(text or "")).puzzle
        if arguments.answer is None:
            report, explanation = check_code.check(puzzle, text, source, arguments)
        else:
            report, explanation = check_answer.check(puzzle, text or b"", arguments)
    except PuzzleError as error:
        if not arguments.json or isinstance(error, UsageError):
            raise
        nothing = dict.fromkeys(("input", "expected", "got", "mistake"))
        refusal = {"verdict": "unreadable", "part": arguments.part, **nothing}
        terminal.say_json(refusal | {"puzzle": puzzle and puzzle.id, "error": describe(error)})
        return 1
    if not arguments.json:
        reports.print_verdict(report)
    report["mistake"] = None
    for piece in explanation:
        report |= piece
    if arguments.json:
        terminal.say_json(report)
    elif arguments.answer is None:
        reports.print_findings(report)
    else:
        reports.print_mistake(report)
    if arguments.save is not None:
        _save(report, arguments.save)
    return int(report["verdict"] != "agrees")


def _check_usage(arguments: argparse.Namespace) -> None:
    if arguments.answer is not None and arguments.input is None:
        raise UsageError("--answer needs the input that it answers: give that with --input.")
    if arguments.puzzle is None and arguments.input is None:
        raise UsageError("Name the puzzle with --puzzle, or give your input with --input.")
    for flag, value in (("--run", arguments.command), ("--answer", arguments.answer)):
        if value is not None and not value.strip():
            raise UsageError(f"{flag} is empty.")
    if arguments.input not in (None, files.STDIN) and not Path(arguments.input).exists():
        raise UsageError(f"There is no file {arguments.input!r}.")
    if arguments.save is None:
        return
    target = Path(arguments.save)
    if target.is_dir() or not target.parent.is_dir():
        raise UsageError(f"--save needs a file in a folder that exists, not {arguments.save!r}.")
    for what, name in (("input", arguments.input), ("script", arguments.script)):
        if name and target.exists() and os.path.exists(name) and target.samefile(name):
            raise UsageError(f"--save would write over your {what}. Name another file.")


def _save(report: reports.Report, name: str) -> None:
    """For an answer, the input is the small one that shows its mistake."""
    failing = report.get("tiny", report)["input"]
    if not failing or "reason" in report:
        terminal.complain("There is no failing input, so nothing was saved.")
        return
    Path(name).write_bytes(failing.encode())
    terminal.complain(f"The input is saved as {name}.")


def _source(path: Path) -> str:
    try:
        with tokenize.open(path) as file:
            return file.read()
    except OSError as error:
        raise UsageError(f"{path.name} cannot be read: {error.strerror}.") from None
    except (SyntaxError, UnicodeError):
        advice = "To check a program in another language, use --run."
        raise UsageError(f"{path.name} is not Python source in UTF-8. {advice}") from None


def _pointer(written: str) -> int | str:
    if written in ("", "0"):
        raise argparse.ArgumentTypeError("lines are counted from 1, or back from -1")
    return int(written) if written.removeprefix("-").isdecimal() else written


def _seconds(written: str) -> float:
    if not written.replace(".", "", 1).isdecimal() or not 3 <= float(written) <= 86_400:
        raise argparse.ArgumentTypeError(f"expected 3 to 86400 seconds, not {written!r}")
    return float(written)
