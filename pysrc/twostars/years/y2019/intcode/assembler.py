"""Turns a small language into Intcode, for the generators.

Statements stand one to a line, or between semicolons. These are one instruction each:

    x = a + b    x = a * b    x = a < b    x = a == b    x = a
    read x       write a      base a       halt
    goto a       if a goto b  unless a goto b

These take several:

    x = a - b    if a < b goto c    (also ==, and unless)
    x = t[i]     t[i] = x           (the program changes its own next instruction)
    call a       return             (on a stack at the relative base)
    say "text"   print a            (the characters at an address, up to a zero)

`name:` labels an address, `data a b c` lays down numbers and `at 380` pads with zeros up to there.
An operand is a number, a label or a keyword's name (all immediate), `[a]` (position), `[base+1]`
(relative), or any other name, which is a variable. `end` is the first address past the program.
"""

import re
from collections.abc import Sequence

from .core import (
    ADD,
    EQUAL,
    HALT,
    IMMEDIATE,
    JUMP_IF,
    JUMP_UNLESS,
    LESS,
    MULTIPLY,
    POSITION,
    READ,
    REBASE,
    RELATIVE,
    WRITE,
)
from .reading import Program

_CODES = {"+": ADD, "*": MULTIPLY, "<": LESS, "==": EQUAL, "read": READ, "write": WRITE}
_CODES |= {"base": REBASE, "if": JUMP_IF, "unless": JUMP_UNLESS}
_PRINT = """
    _print: _letter = _text[0]; unless _letter goto _printed
    write _letter; _text = _text + 1; goto _print
    _printed: return
"""


def assemble(source: str, length: int = 0, **given: int | Sequence[int | str]) -> Program:
    """The program, padded to a `length`. A keyword gives a constant, or a table to append.

    A string in a table stands for the address of its characters.
    """
    assembly = _Assembly({name: value for name, value in given.items() if isinstance(value, int)})
    assembly.add(source)
    if re.search(r"\b(say|print) ", source):
        assembly.add(_PRINT)
    for name, table in given.items():
        if not isinstance(table, int):
            assembly.known[name] = len(assembly.words)
            assembly.words += [assembly.text(v) if isinstance(v, str) else v for v in table]
    return assembly.linked(length)


class _Assembly:
    def __init__(self, known: dict[str, int]):
        self.known = known
        self.words: list[int | str | tuple[int, list[str]]] = []  # a tuple waits for its modes
        self.texts: dict[str, str] = {}

    def text(self, characters: str) -> str:
        return self.texts.setdefault(characters, f"_text{len(self.texts)}")

    def add(self, source: str) -> None:
        source = re.sub(
            r'say "(.*?)"(?=;|$)',
            lambda said: "print " + self.text(said[1].replace("\\n", "\n")),
            source,
            flags=re.MULTILINE,
        )
        for statement in re.split(r"[;\n]", source):
            self._statement(statement.split())

    def _statement(self, words: list[str]) -> None:
        here = len(self.words)
        match words:
            case []:
                pass
            case [label, *rest] if label.endswith(":"):
                self.known[label[:-1]] = here
                self._statement(rest)
            case ["data", *values]:
                self.words += values
            case ["at", address] if int(address) >= here:
                self.words += [0] * (int(address) - here)
            case ["halt"]:
                self.words.append(HALT)
            case ["read" | "write" | "base" as verb, a]:
                self._instruction(verb, a)
            case ["goto", a]:
                self._instruction("if", "1", a)
            case ["if" | "unless" as verb, a, "goto", b]:
                self._instruction(verb, a, b)
            case ["if" | "unless" as verb, a, sign, b, "goto", c]:
                self.add(f"_test = {a} {sign} {b}; {verb} _test goto {c}")
            case ["call", a]:
                self.add(f"[base+0] = {here + 9}; base 1; goto {a}")
            case ["return"]:
                self.add("base -1; goto [base+0]")
            case ["print", a]:
                self.add(f"_text = {a}; call _print")
            case [x, "=", a] if item := re.fullmatch(r"(\w+)\[(\w+)]", a):
                self.add(f"[{here + 5}] = {item[1]} + {item[2]}; {x} = [0]")
            case [x, "=", a] if item := re.fullmatch(r"(\w+)\[(\w+)]", x):
                self.add(f"[{here + 7}] = {item[1]} + {item[2]}; [0] = {a}")
            case [x, "=", a]:
                self._instruction("+", a, "0", x)
            case [x, "=", a, "-", b]:
                self.add(f"_test = {b} * -1; {x} = {a} + _test")
            case [x, "=", a, sign, b]:
                self._instruction(sign, a, b, x)
            case _:
                raise ValueError(f"Cannot assemble “{' '.join(words)}”.")

    def _instruction(self, verb: str, *operands: str) -> None:
        self.words.append((_CODES[verb], list(operands)))
        self.words += [operand.strip("[]").removeprefix("base") for operand in operands]

    def linked(self, length: int) -> Program:
        words, known = self.words, self.known
        for characters, name in self.texts.items():
            known[name] = len(words)
            words += [*characters.encode(), 0]
        names = dict.fromkeys(w for w in words if isinstance(w, str) and w.isidentifier())
        unknown = [name for name in names if name not in known and name != "end"]
        variables = {name: address for address, name in enumerate(unknown, len(words))}
        end = max(length, len(words) + len(variables))
        addresses = known | variables | {"end": end}

        def mode(operand: str) -> int:
            if operand.startswith("[base"):
                return RELATIVE
            return POSITION if operand[0] == "[" or operand in variables else IMMEDIATE

        def number(word: int | str | tuple[int, list[str]]) -> int:
            if isinstance(word, tuple):
                return word[0] + sum(mode(o) * w for o, w in zip(word[1], (100, 1_000, 10_000)))
            return addresses[word] if isinstance(word, str) and word in addresses else int(word)

        return [*map(number, words), *[0] * (end - len(words))]
