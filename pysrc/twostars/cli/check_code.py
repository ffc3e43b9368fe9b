"""`twostars check SCRIPT` and `twostars check --run`."""

import argparse
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from twostars.catalog import Puzzle
from twostars.check import checking, explaining
from twostars.check.harness.protocol import Script
from twostars.check.programs import Program
from twostars.check.trials import Step
from twostars.check.verdicts import Report
from twostars.cli import child, files, last_failure, program, terminal


def check(
    puzzle: Puzzle, text: bytes | None, source: str | None, arguments: argparse.Namespace
) -> tuple[Report, Iterable[Report]]:
    """The verdict, and its explanation, which is worked out as it is read."""
    subject: Script | Program
    if source is None:
        name, key = arguments.command, f"{Path.cwd()} {arguments.command}"
        own_file = None if arguments.input == files.STDIN else arguments.input
        subject, start = Program(name), partial(program.Runner, name, own_file)
    else:
        path = Path(arguments.script).absolute()
        name, key, start = path.name, str(path), None
        subject = Script(name=name, source=source, helpers=[], folder=str(path.parent))
    earlier = last_failure.recall(puzzle, key)
    steps = checking.check(
        puzzle, subject, arguments.part, text, arguments.answer_line, arguments.timeout, earlier
    )
    with terminal.progress_bar(f"Checking {name}") as progress:

        def watch(step: Step) -> None:
            if progress:
                progress(int(step.done * 1000), 1000)

        report = child.drive(steps, watch, start)
    last_failure.keep(puzzle, key, report)
    runs = report.pop("runs", None)
    return report, explaining.of_failure(puzzle, report["part"], runs) if runs else ()
