"""`twostars list`: the puzzles, with their approaches, parameters and limits."""

import argparse

from twostars import api, catalog
from twostars.cli import terminal


def add(add_parser: terminal.AddParser) -> argparse.ArgumentParser:
    parser = add_parser("list", help="list the puzzles, their approaches, parameters and limits")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each puzzle")
    return parser


def run(arguments: argparse.Namespace) -> int:
    for puzzle in api.puzzles():
        if arguments.json:
            terminal.say_json(catalog.described(puzzle))
            continue
        terminal.say(f"{puzzle.id:8} {puzzle.title}")
        terminal.say(f"{'':8} --approach {' | '.join(a.name for a in puzzle.approaches)}")
        for parameter in puzzle.parameters:
            bounds = f"{parameter.minimum:,} to {parameter.maximum:,}"
            terminal.say(f"{'':8} --set {parameter.name}=N  {parameter.about} ({bounds})")
        unit, least, _, most = catalog.meta(puzzle).size
        terminal.say(f"{'':8} generate --size {least:,} to {most:,} {unit}")
        for limit in catalog.meta(puzzle).limits:
            terminal.say(f"{'':8} {limit}")
    return 0
