"""`twostars generate`: a valid input, from a seed."""

import argparse
import sys

from twostars import api
from twostars.cli import terminal


def add(add_parser: terminal.AddParser) -> argparse.ArgumentParser:
    parser = add_parser("generate", help="print a valid random input")
    parser.add_argument("puzzle", metavar="ID", help="such as 2020/23")
    parser.add_argument("--size", type=int, metavar="N", help="default: as large as a real input")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    return parser


def run(arguments: argparse.Namespace) -> int:
    sys.stdout.write(api.generate(arguments.puzzle, size=arguments.size, seed=arguments.seed))
    return 0
