"""Picks the subcommand. Each is a module with `add(commands)` and `run(arguments)`."""

import argparse

from twostars.cli import check, generate, listing, solve, terminal
from twostars.errors import PuzzleError, UsageError


def run(argv: list[str] | None) -> int:
    parser = terminal.Parser(
        prog="twostars", description="Solves Advent of Code puzzles from their input alone."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (solve, check, generate, listing):
        subparser: argparse.ArgumentParser = command.add(commands.add_parser)
        subparser.set_defaults(run=command.run, parser=subparser)
    arguments = parser.parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except UsageError as error:
        arguments.parser.error(str(error))
    except PuzzleError as error:
        terminal.complain(str(error))
        return 1
    return status
