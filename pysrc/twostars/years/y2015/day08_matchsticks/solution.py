"""Matchsticks: only the quotes and the escapes make the lengths differ."""

import re

from twostars.text import Text

ESCAPE = re.compile(r'\\["\\]|\\x[0-9a-fA-F]{2}')
INSIDE = re.compile(rf'(?:[^"\\]|{ESCAPE.pattern})*+')


def parse(text: Text) -> list[str]:
    # Cleaning takes a lone string's quotes for a wrapper.
    lone = len(text) == 1 and text.origin.quotes == '"'
    literals = [f'"{text.lines[0]}"'] if lone else list(text.lines)
    for index, literal in enumerate(literals):
        if not literal.startswith('"'):
            raise text.expected(index, "a string in double quotes")
        rest = INSIDE.sub("", literal[1:], count=1)
        if rest.startswith("\\"):
            raise text.expected(index, r"\\, \" or \x with two hexadecimal digits", rest[:4])
        if not rest:
            raise text.error(index, "The string has no closing quote.")
        if rest != '"':
            raise text.expected(index, "the line to end at the closing quote", rest[1:])
    return literals


def part1(literals: list[str]) -> int:
    return sum(map(saved, literals))


def part2(literals: list[str]) -> int:
    return sum(map(added, literals))


def saved(literal: str) -> int:
    return 2 + sum(len(escape) - 1 for escape in ESCAPE.findall(literal))


def added(literal: str) -> int:
    return 2 + literal.count('"') + literal.count("\\")
