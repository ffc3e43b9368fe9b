"""What the names in a kernel stand for, and how its values lie in WebAssembly's locals."""

import ast
import builtins
from collections.abc import Iterator
from functools import cache
from types import FunctionType
from typing import NamedTuple

from twostars.kernel.arithmetic import ANY, Arithmetic, Failure, Span
from twostars.kernel.binary import I32, I64, V128
from twostars.kernel.kinds import fields
from twostars.kernel.lanes import Lanes


class KernelError(Exception):
    """A kernel uses something outside the subset. `line` is its line in the source file."""

    def __init__(self, message: str, filename: str, line: int):
        super().__init__(f"{filename}, line {line}: {message}")
        self.line = line


@cache
def layout(kind: type) -> list[bytes]:
    """An integer takes one local, an array its address and its length, a record its fields'."""
    if kind is int:
        return [I64]
    if kind is Lanes:
        return [V128]
    return [local for field in fields(kind).values() for local in layout(field)] or [I32, I64]


class Held(NamedTuple):
    """A value in consecutive locals."""

    kind: type
    slot: int
    span: Span = ANY

    @property
    def slots(self) -> range:
        return range(self.slot, self.slot + len(layout(self.kind)))

    def members(self) -> Iterator[tuple[str, "Held"]]:
        slot = self.slot
        for name, kind in fields(self.kind).items():
            yield name, Held(kind, slot)
            slot += len(layout(kind))


class Variables(Arithmetic):
    def __init__(self, source: FunctionType, faults: dict[Failure, int]):
        super().__init__(source.__name__, faults)
        self.source = source
        self.variables: dict[str, Held] = {}
        self.known: dict[str, Span] = {}  # the variables that surely have a value here

    def refuse(self, node: ast.expr | ast.stmt | ast.arg, why: str = "") -> KernelError:
        text = ast.unparse(node).split("\n")[0]
        why = why or "is outside the subset that kernels can use"
        return KernelError(f"`{text}` {why}.", self.source.__code__.co_filename, node.lineno)

    def fixed(self, node: ast.expr | None) -> object:
        """What a literal, a module's name or a built-in one stands for. Otherwise None."""
        match node:
            case ast.Constant(literal):
                return literal
            case ast.Name(name) if name not in self.source.__code__.co_varnames:
                return self.source.__globals__.get(name, vars(builtins).get(name))
        return None

    def constant(self, node: ast.expr) -> int | None:
        """The value of an integer that is known before the kernel runs."""
        match node:
            case ast.UnaryOp(ast.USub(), ast.Constant() | ast.Name() as operand):
                return None if (inner := self.constant(operand)) is None else -inner
            case ast.Call(function, [letter], []) if self.fixed(function) is ord:
                text = self.fixed(letter)
                return ord(text) if isinstance(text, str) and len(text) == 1 else None
        return int(value) if isinstance(value := self.fixed(node), int) else None

    def elements(self, node: ast.expr) -> list[ast.expr] | None:
        """The items of a tuple that is written out, or of a constant tuple or `bytes`."""
        if isinstance(node, ast.Tuple):
            return node.elts
        if isinstance(items := self.fixed(node), tuple | bytes):
            return [ast.copy_location(ast.Constant(item), node) for item in items]
        return None

    def held(self, node: ast.expr) -> Held | None:
        """Where a variable is, or a field of one."""
        match node:
            case ast.Name("_"):
                raise self.refuse(node, "takes any value, and keeps none")
            case ast.Name(name) if name in self.known:
                variable = self.variables[name]
                return Held(variable.kind, variable.slot, self.known[name])
            case ast.Name(name) if name in self.source.__code__.co_varnames:
                raise self.refuse(node, "may have no value yet")
            case ast.Attribute(owner, name) if record := self.held(owner):
                return dict(record.members()).get(name)
        return None

    def reserve(self, kind: type) -> Held:
        self.locals += layout(kind)
        return Held(kind, len(self.locals) - len(layout(kind)))

    def keep(self, span: Span) -> Held:
        """Move an integer from the stack into a new local."""
        return Held(int, self.stash(), span)

    def copy(self, value: Held, target: Held) -> Held:
        for old, new in zip(value.slots, target.slots):
            self.emit("get", old, "set", new)
        return Held(value.kind, target.slot, value.span)

    def bind(self, target: ast.Name, value: Held) -> None:
        """Assign to a variable. It keeps the kind that it first had."""
        if target.id not in self.variables:
            self.variables[target.id] = self.reserve(value.kind)
        variable = self.variables[target.id]
        if variable.kind is not value.kind:
            raise self.refuse(target, f"holds {variable.kind.__name__}, not {value.kind.__name__}")
        self.known[target.id] = self.copy(value, variable).span
