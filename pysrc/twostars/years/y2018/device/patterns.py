"""Finds a stretch of code, whichever registers it uses and in whichever order it adds them.

A pattern is instructions with a semicolon after each. An operand is one of:

    7       that number
    total   a register: the same one for the same name, and another for another name
    ip      the instruction pointer's register
    MASK    a number: the same one for the same name
    @-9     the instruction's own address, less 9
    _       anything
"""

from collections.abc import Callable, Iterator, Sequence

from twostars.years.y2018.device.programs import Program

Names = dict[str, int]
_COMMUTATIVE = ("addr", "mulr", "banr", "borr", "eqrr")


def find(pattern: str, program: Program) -> Iterator[tuple[range, Names]]:
    """The addresses of each match, and what the pattern's names stand for there."""
    wanted, operations = _lines(pattern), [instruction.name for instruction in program.code]
    outline = [line[0] for line in wanted]
    for start in range(len(operations)):
        if operations[start : start + len(outline)] != outline:
            continue
        readings = [{"ip": program.pointer}]
        for address, (name, *words) in enumerate(wanted, start):
            _, a, b, c = program.code[address]
            orders = [(a, b, c), (b, a, c)] if name in _COMMUTATIVE and a != b else [(a, b, c)]
            tried = (_bind(names, words, order, address) for names in readings for order in orders)
            readings = [names for names in tried if names]
        if readings:
            yield range(start, start + len(outline)), readings[0]


def fill(pattern: str, names: Names, anything: Callable[[], int]) -> str:
    """The text of a program that matches the pattern."""

    def value(word: str, address: int) -> int:
        if word == "_":
            return anything()
        return names[word] if word.isalpha() else _number(word, address)

    lines = [f"#ip {names['ip']}"]
    for address, (name, *words) in enumerate(_lines(pattern)):
        lines.append(" ".join([name, *(str(value(word, address)) for word in words)]))
    return "\n".join(lines) + "\n"


def _lines(pattern: str) -> list[list[str]]:
    return [line.split() for line in pattern.split(";")[:-1]]


def _number(word: str, address: int) -> int:
    return address + int(word[1:]) if word[0] == "@" else int(word)


def _bind(known: Names, words: list[str], operands: Sequence[int], address: int) -> Names | None:
    names = dict(known)
    for word, operand in zip(words, operands):
        if word.isalpha() and word not in names:
            if word.islower() and any(n.islower() and v == operand for n, v in names.items()):
                return None
            names[word] = operand
        elif word != "_" and operand != (names[word] if word in names else _number(word, address)):
            return None
    return names
