"""The `twostars` command. Each subcommand is a module with `add(commands)` and `run(arguments)`."""

import argparse
import io
import os
import sys

from twostars.cli import check, generate, listing, solve, terminal
from twostars.errors import PuzzleError, UsageError

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    parser = terminal.Parser(
        prog="twostars", description="Solves Advent of Code puzzles from their input alone."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (solve, check, generate, listing):
        subparser: argparse.ArgumentParser = command.add(commands.add_parser)
        subparser.set_defaults(run=command.run, parser=subparser)
    arguments = parser.parse_args(argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except UsageError as error:
        arguments.parser.error(str(error))
    except PuzzleError as error:
        terminal.complain(str(error))
        return 1
    except KeyboardInterrupt:
        terminal.complain("Stopped.")
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
