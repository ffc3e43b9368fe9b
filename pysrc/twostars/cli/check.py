"""`twostars check`: the smallest input on which a script goes wrong."""

import argparse
import textwrap
import tokenize
from pathlib import Path
from typing import Any

from twostars import catalog
from twostars.cli import files, terminal
from twostars.errors import PuzzleError, UsageError, describe
from twostars.services import detection
from twostars.text import Paste

Report = dict[str, Any]

_MOST_LINES = 40  # of an input, on the terminal
_BASES = {"label": "its labelled line", "last": "its last values", "pointer": "the line you chose"}
_VERDICTS = {"too-slow": "too slow"}


def add(add_parser: terminal.AddParser) -> argparse.ArgumentParser:
    parser = add_parser(
        "check",
        help="find a small input that breaks your script",
        description="Runs a Python script on many inputs, and shrinks the first that it fails on. "
        "The script runs with your own rights, so check only code that you trust.",
    )
    option = parser.add_argument
    option("script", metavar="SCRIPT", help="a Python file, unchanged")
    option("--puzzle", metavar="ID", help="such as 2020/1 (default: that of --input)")
    option("--part", type=int, choices=(1, 2), metavar="N", help="default: each that it answers")
    option("--input", metavar="FILE", help="your own input, which is tried first")
    option(
        "--answer-line",
        type=_pointer,
        metavar="N|TEXT",
        help="the output line with the answer: its number (-1 is the last), or some of its text",
    )
    option("--timeout", type=_seconds, metavar="SECONDS", help="for one run (default: 30 or 90)")
    option("--json", action="store_true", help="print one JSON object")
    return parser


def run(arguments: argparse.Namespace) -> int:
    from twostars.check import checking  # slow to import, and only this command needs it
    from twostars.check.harness.protocol import Script
    from twostars.cli import child

    if arguments.puzzle is None and arguments.input is None:
        raise UsageError("Name the puzzle with --puzzle, or give your input with --input.")
    puzzle = None if arguments.puzzle is None else catalog.find(arguments.puzzle)
    path = Path(arguments.script).absolute()
    script = Script(name=path.name, source=_source(path), helpers=[], folder=str(path.parent))
    if arguments.input not in (None, files.STDIN) and not Path(arguments.input).exists():
        raise UsageError(f"There is no file {arguments.input!r}.")
    try:
        text = None if arguments.input is None else files.read(arguments.input)
        puzzle = puzzle or detection.identify(Paste(text or "")).puzzle
        steps = checking.check(
            puzzle, script, arguments.part, text, arguments.answer_line, arguments.timeout
        )
        with terminal.progress_bar(f"Checking {path.name}") as progress:
            report = child.drive(steps, lambda s: progress and progress(int(s.done * 1000), 1000))
    except PuzzleError as error:
        if not arguments.json or isinstance(error, UsageError):
            raise
        nothing = dict.fromkeys(("input", "expected", "got"))
        refusal = {"verdict": "unreadable", "part": arguments.part, **nothing}
        terminal.say_json(refusal | {"puzzle": puzzle and puzzle.id, "error": describe(error)})
        return 1
    if arguments.json:
        terminal.say_json(report)
    else:
        _print(report)
    return int(report["verdict"] != "agrees")


def _source(path: Path) -> str:
    try:
        with tokenize.open(path) as file:
            return file.read()
    except OSError as error:
        raise UsageError(f"{path.name} cannot be read: {error.strerror}.") from None
    except (SyntaxError, UnicodeError):
        raise UsageError(f"{path.name} is not Python source: it is not UTF-8 text.") from None


def _pointer(written: str) -> int | str:
    if written in ("", "0"):
        raise argparse.ArgumentTypeError("lines are counted from 1, or back from -1")
    return int(written) if written.removeprefix("-").isdecimal() else written


def _seconds(written: str) -> float:
    if not written.replace(".", "", 1).isdecimal() or not 3 <= float(written) <= 86_400:
        raise argparse.ArgumentTypeError(f"expected 3 to 86400 seconds, not {written!r}")
    return float(written)


def _print(report: Report) -> None:
    verdict = report["verdict"]
    title = f"{report['puzzle']} part {report['part']}: {_VERDICTS.get(verdict, verdict)}"
    terminal.say(f"{title}. {report['message']}")
    if read := report["read"]:
        terminal.say(f"Read from {_BASES[read['basis']]}: {read['text'].strip()}")
    if report["scope"]:
        terminal.say(report["scope"])
    if verdict != "agrees" and "reason" not in report:
        _print_case(report)
    if crash := report.get("crash"):
        _print_block(
            "Traceback", crash["traceback"].removeprefix("Traceback (most recent call last):\n")
        )
    if verdict != "agrees" and (len(report["output"]) > 1 or not report["got"]):
        lines = [line["text"] for line in report["output"]]
        _print_block("Its output", "\n".join(lines))
    if growth := report.get("growth"):
        terminal.say(f"\n{growth['unit']:>20} {'yours':>14} {'ours':>10}")
        for row in growth["rows"]:
            theirs = "over " * (not row["finished"]) + terminal.duration(row["theirs"])
            terminal.say(f"{row['size']:20,} {theirs:>14} {terminal.duration(row['ours']):>10}")
        terminal.say(f"\n{report['hint']}\nHint: {report['idea']}\nTo wait longer, use --timeout.")
    if report.get("reason") == "missing":
        terminal.say("\nInstall it where twostars is installed, or put it beside the script.")
    for remark in report["remarks"]:
        terminal.say(f"\nNote: {remark['message']}")
        if "input" in remark:
            _print_case(remark)
    if report.get("reason") in ("other-part", "no-answer", "ambiguous"):
        terminal.say("\nTo point at a line, use --answer-line.")
    elif report["read"] and len(report["output"]) > 1:
        terminal.say("\nIf the answer is on another line, use --answer-line.")


def _print_case(case: Report) -> None:
    lines = case["input"].splitlines()
    if len(lines) > _MOST_LINES:
        lines[10:] = [f"[… {len(lines) - 10:,} more lines: --json gives them all]"]
    _print_block("Input", "\n".join(lines))
    terminal.say(f"Right answer: {case['expected']}")
    terminal.say(f"Its answer:   {case['got'] or '(none)'}")


def _print_block(title: str, text: str) -> None:
    if text:
        terminal.say(f"\n{title}:\n{textwrap.indent(text, '    ')}")
