"""Finds what could be an answer in a script's output: values of the same kind as ours."""

import re
from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from twostars.check import pictures

_LABEL = (
    r"(?<![a-z])(?:(?:part|pt|star|task)[\s_#.-]*({numbers}|{letters})|p({digit})"
    r"|(?:answer|ans|solution|sol|result|res|puzzle|problem|question|q)"
    r"[\s_#-]*({numbers}|{letters})(?=\s*(?:[:=)>-]|is\b))"
    r"|({ordinals})[\s_](?:part|star|half|answer|solution|result|puzzle)"
    r"|^\W*({ordinals}|{metals})(?=\s*:))(?![a-z0-9])"
)
LABELS = {
    1: _LABEL.format(
        digit="1", numbers="0?1|one", letters="a|i", ordinals="first|1st", metals="silver"
    ),
    2: _LABEL.format(
        digit="2", numbers="0?2|two", letters="b|ii", ordinals="second|2nd", metals="gold"
    ),
}
_ANY_LABEL = re.compile(f"(?P<one>{LABELS[1]})|{LABELS[2]}", re.IGNORECASE)
_NOISE = re.compile(
    r"\bday[\s_#-]*\d+|\b(?:code|aoc|year)\W*20\d\d|\b20\d\d[-/]\d\d?[-/]\d\d?|\b20\d\d(?=\W+day)"
    r"|\b\d+:\d\d:\d\d(?:[.,]\d+)?"
    r"|(?<![\w.])\d+(?:\.\d+)?(?:e-\d+)? ?(?:[mµμun]s|(?:milli|micro|nano)sec(?:ond)?s?)\b"
    r"|(?<![\w.])\d+\.\d+(?:e-\d+)? ?s(?:ec(?:ond)?s?)?\b"
    r"|\b(?:took|time|elapsed|runtime|duration|in)\b[^\d\n]{0,16}\d+\.\d+(?:e-\d+)?"
    r"|(?<![\w.])0\.\d*[1-9]\d*|(?<![\w.])\d\.\d+e-\d+|(?<![\w.])\d{1,3}\.\d{6,}(?= ?s|\W*$)",
    re.IGNORECASE,
)
_ANSWER_WORDS = re.compile(r"\b(?:answer|result|solution|ans)(?![a-z])", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:the|for|to|of|is|final|answer|result|solution|ans)\b|\W|_", re.I)
_HEADING = re.compile(r"\b(?:solving|running|starting|computing|calculating|now)\b", re.I)
_CHATTER = re.compile(
    r"\b(?:load|read(?:ing)?\b|pars|debug|dbg|process|check(?!sum)|starting|running|trying|took|"
    r"elapsed|lines\b|len\b|iterations?\b|expected\b|test|example|sample|memory used)",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+(?:e\+?\d+)?)?(?![\d]|\.\d|[A-Za-z_]{1,2}\d)")
_GROUPED = re.compile(r"(?<![\w.,])-?\d{1,3}(?:[,_]\d{3})+(?![\w]|,\d)")
_NUMBERS = re.compile(r"-?\d+(?:,-?\d+)*")
_WORD = re.compile(r"[A-Za-z]+(?:,[A-Za-z]+)*")
_CODE = re.compile(r"\d*[A-Za-z][A-Za-z\d]*(?:,[A-Za-z\d]+)*")  # such as 7f3a, or abc,z07
_KEYS = re.compile(r"(?<![\w.-])[\dA-D]{5,}(?=\W*$)")  # with letters on some inputs only
_SIGNED = re.compile(r"(?<!\w)\d[\d=-]*(?!\w)")  # with digits below zero, such as 2=-01
_MOST = 6  # values taken from each end of a line
HOLE = "\0"


class Line(NamedTuple):
    row: int  # in the output
    site: str  # what printed it, where that is known
    part: int | None  # as its label says, or that of a heading above it
    headed: bool  # the label is a heading's
    shape: str  # the line with its values left out
    values: list[str]
    others: list[str]  # other readings, such as "1,234" as two numbers
    bare: bool  # it holds nothing but its label, its values and words such as "answer"
    announced: bool  # it has such a word
    chatter: bool  # its words are those of a progress report or a debug print


def lines(output: list[str], sites: list[str], like: str, picture: str | None) -> list[Line]:
    """The lines that hold values of the same kind as the answer `like`."""
    if picture:
        output = pictures.read_off(output, picture, like)
    found, heading, mask = [], None, _mask(like)
    for row, (whole, site) in enumerate(zip(output, chain(sites, repeat("")))):
        for part, text in _labelled(whole.replace(like, mask)):
            text = _NOISE.sub(" ", text)
            values, others, shape = _values(text, like)
            values = [value.replace(mask, like) for value in values]
            if part:
                heading = None if _HEADING.sub("", _FILLER.sub(" ", text)).strip() else part
            if values and not (part and heading):
                line = Line(
                    row=row,
                    site=site,
                    part=part or heading,
                    headed=bool(heading),
                    shape=" ".join(shape.split()),
                    values=values,
                    others=others,
                    bare=not _FILLER.sub("", shape),
                    announced=bool(_ANSWER_WORDS.search(text)),
                    chatter=bool(_CHATTER.search(text)),
                )
                found.append(line)
    return found


def is_number(value: str) -> bool:
    return bool(re.fullmatch(r"-?\d{1,300}(?:\.\d+)?", value))


def is_list(text: str) -> bool:
    """Whether it holds numbers with commas between them, and no word."""
    return bool(re.fullmatch(r"\W*\d+(?:, ?-?\d+)+\W*", text)) and not _GROUPED.search(text)


def kind(answer: str) -> object:
    """Answers of one kind can be taken for each other in an output."""
    numeric = _NUMBERS.fullmatch(answer) or _KEYS.fullmatch(answer)
    return answer.count(",") if numeric else ("word", answer.isupper())


def pattern(answer: str) -> str:
    """A regular expression for the ways in which this answer may be printed."""
    if re.fullmatch(r"-?\d+", answer):
        body = "[,_]?".join(answer) if len(answer) < 40 else answer[:40] + r"\d*"
        return rf"(?<![\w.]){body}(?!\w|\.0*[1-9])"
    return r"(?<!\w)" + r"\W{1,4}".join(map(re.escape, answer.split(",")[:20])) + r"(?!\w)"


def _mask(like: str) -> str:
    """What stands in for a long code, a piece of which could pass for a label or a date."""
    if len(like) < 8 or like.isalpha() or _NUMBERS.fullmatch(like):
        return like
    return ("1=" if _SIGNED.fullmatch(like) else "ZZ" if like.isupper() else "zz") * len(like)


def _labelled(line: str) -> Iterator[tuple[int | None, str]]:
    """The line without its label; or its pieces, if it has a label for each part."""
    labels = list(_ANY_LABEL.finditer(line))
    parts = [1 if label["one"] else 2 for label in labels]
    if len(set(parts)) < 2:
        yield (parts[0], _ANY_LABEL.sub(" ", line)) if parts else (None, line)
        return
    for part, label, end in zip(parts, labels, [*(m.start() for m in labels[1:]), len(line)]):
        yield part, line[label.end() : end]


def _values(text: str, like: str) -> tuple[list[str], list[str], str]:
    """A line's values, other readings of them, and the line with holes where they were."""
    text = re.sub(r"\b(?:np|numpy)\.\w+(?=\()", "", text)
    keys = _KEYS.fullmatch(like) and _KEYS.search(text)
    if keys and len(keys[0]) == len(like) and not (keys[0] + like).isdigit():
        return [keys[0]], [], _KEYS.sub(HOLE, text)
    if not _NUMBERS.fullmatch(like):
        if _SIGNED.fullmatch(like):
            return _ends(_SIGNED.findall(text)), [], _SIGNED.sub(HOLE, text)
        return _words(text, like)
    numbers = [re.sub(r"\.0+$", "", number) for number in _NUMBER.findall(text)]
    shape, count = _NUMBER.sub(HOLE, text), like.count(",") + 1
    if count > 1:
        groups = [",".join(numbers[i : i + count]) for i in range(len(numbers) - count + 1)]
        return _ends(groups), [], shape
    if len(numbers) >= 4 and len(like) >= 4 and all(len(number) == 1 for number in numbers[1:]):
        return ["".join(numbers)], [], re.sub(f"{HOLE}.*{HOLE}", HOLE, shape)
    if _GROUPED.search(text):
        joined = _GROUPED.sub(lambda number: re.sub("[,_]", "", number[0]), text)
        return _ends(_NUMBER.findall(joined)), _ends(numbers), _NUMBER.sub(HOLE, joined)
    if nothing := re.search(r"(?:^|[:=]) *(None|inf|nan) *$", text):
        return [nothing[1]], [], re.sub(r"\w+ *$", HOLE, shape)
    return _ends(numbers), [], shape


def _words(text: str, like: str) -> tuple[list[str], list[str], str]:
    """The values are the words in the answer's case; a list of words counts as one."""
    text = re.sub(r"""['"]|(?<=,) +""", "", text)
    words = [
        word
        for word in (_CODE if re.search(r"\d", like) else _WORD).finditer(text)
        if (word[0].isupper() if like.isupper() else word[0].islower())
        and (word[0] == like or _FILLER.sub("", word[0]))
    ]
    if not words:
        return [], [], text
    spelt = "," not in like
    found = [w[0][::2] if spelt and re.fullmatch(r"\w(,\w)+", w[0]) else w[0] for w in words]
    shape = text[: words[-1].start()] + HOLE + text[words[-1].end() :]
    return _ends(found), [], _NUMBER.sub(" ", shape)


def _ends(values: list[str]) -> list[str]:
    return values if len(values) <= 2 * _MOST else values[:_MOST] + values[-_MOST:]
