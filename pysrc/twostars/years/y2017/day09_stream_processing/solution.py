"""Stream Processing: once each piece of garbage is one token, only the depth need be counted."""

import re

from twostars.text import Text

GARBAGE = re.compile(r"<(?:[^!>]++|!.)*+>")
CANCELLED = re.compile("!.")
_TOKEN = re.compile(rf"{GARBAGE.pattern}|<.*|.")
_A_THING = "{<", "“{” or “<”"
_AFTER_A_THING = ",}", "“,” or “}”"
_NEXT = {"{": ("{<}", "“{”, “<” or “}”"), ",": _A_THING, "}": _AFTER_A_THING, "<": _AFTER_A_THING}


def parse(text: Text) -> list[str]:
    """Braces, commas and whole pieces of garbage."""
    text.ends_after(1)
    line = text.pasted[text.numbers[0] - 1].strip()  # in garbage, every space counts
    tokens: list[str] = _TOKEN.findall(line)
    (allowed, what), depth, column = _A_THING, 0, 1
    for token in tokens:
        if token[0] not in allowed:
            raise text.expected(0, f"{what} in column {column:,}", token)
        depth += (token == "{") - (token == "}")
        allowed, what = _NEXT[token[0]] if depth else ("", "the stream to end")
        column += len(token)
    if tokens[-1][0] == "<" and not GARBAGE.fullmatch(tokens[-1]):
        raise text.error(0, "The last piece of garbage is never closed. Was the paste cut off?")
    if depth:
        raise text.error(0, "The stream ends inside a group. Was the paste cut off?")
    return tokens


def part1(tokens: list[str]) -> int:
    score = depth = 0
    for token in tokens:
        if token == "{":
            depth += 1
            score += depth
        elif token == "}":
            depth -= 1
    return score


def part2(tokens: list[str]) -> int:
    return sum(counted(token) for token in tokens if token[0] == "<")


def counted(garbage: str) -> int:
    return len(CANCELLED.sub("", garbage)) - len("<>")
