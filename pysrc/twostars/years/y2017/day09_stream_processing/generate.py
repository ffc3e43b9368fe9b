"""Nested groups, with garbage that is full of braces and cancelled ends."""

import re
from collections.abc import Iterator
from random import Random

from twostars.text import Paste

from .solution import parse

PIECES = [*"aeiou{}<,'\"", "!>", "!>", "!!", "!!!>", "!>},<", "!a"]
DEEPEST = 14


def generate(rng: Random, size: int, rare: bool) -> str:
    pieces = [*PIECES, "x", "7"] if rare else PIECES
    stream, depth, left = ["{"], 1, size - 1
    while depth:
        comma = "" if stream[-1] == "{" else ","
        if rng.random() < 0.3:
            stream.append(f"{comma}<{''.join(rng.choices(pieces, k=rng.randint(0, 11)))}>")
        elif left and (depth == 1 or rng.random() < 1.05 - depth / DEEPEST):
            stream += [comma, "{"]
            depth, left = depth + 1, left - 1
        else:
            stream.append("}")
            depth -= 1
    return re.sub('""+', '"', "".join(stream)) + "\n"  # so that it fits in a script's string


def rarity(tokens: list[str]) -> str | None:
    if tokens[0] != "{":
        return "garbage outside any group"
    return "other characters in garbage" if set("".join(tokens)) - set("".join(PIECES)) else None


def shrinks(text: str) -> Iterator[str]:
    """Each group on its own, the stream without it, and the stream without a piece of garbage."""
    tokens, opened, spans = parse(Paste(text).text()), [], []
    for index, token in enumerate(tokens[1:-1], 1):
        if token == "{":
            opened.append(index)
        elif token != ",":
            spans.append((opened.pop() if token == "}" else index, index + 1))
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if tokens[start] == "{":
            yield "".join(tokens[start:end]) + "\n"
        before = tokens[start - 1] == ","
        after = not before and tokens[end] == ","
        yield "".join(tokens[: start - before] + tokens[end + after :]) + "\n"
