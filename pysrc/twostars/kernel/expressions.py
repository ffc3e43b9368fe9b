"""Compiles a kernel's expressions. Every value is a 64-bit integer; True and False are 1 and 0."""

import ast
from collections.abc import Callable, Mapping
from functools import reduce
from typing import NamedTuple

from twostars.kernel.arithmetic import ANY, Arithmetic, Span, fits, union
from twostars.kernel.arrays import MAX_BYTES, Array
from twostars.kernel.binary import I32, I64, VOID

OPERATORS: dict[type, Callable[[Arithmetic, Span, Span], Span]] = {
    ast.Add: Arithmetic.add,
    ast.Sub: Arithmetic.subtract,
    ast.Mult: Arithmetic.multiply,
    ast.FloorDiv: Arithmetic.divide,
    ast.Mod: Arithmetic.modulo,
    ast.LShift: Arithmetic.shift_left,
    ast.RShift: Arithmetic.shift_right,
    ast.BitAnd: Arithmetic.bit_and,
    ast.BitOr: Arithmetic.bit_or,
    ast.BitXor: Arithmetic.bit_xor,
}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt_s",
    ast.LtE: "le_s",
    ast.Gt: "gt_s",
    ast.GtE: "ge_s",
}


class KernelError(Exception):
    """A kernel uses something outside the subset. `line` is its line in the source file."""

    def __init__(self, message: str, filename: str, line: int):
        super().__init__(f"{filename}, line {line}: {message}")
        self.line = line


class Signature(NamedTuple):
    position: int  # among the module's functions
    parameters: list[type[Array] | None]  # None is an integer
    results: int


class ArraySlots(NamedTuple):
    kind: type[Array]
    base: int
    length: int


class Expressions(Arithmetic):
    def __init__(
        self,
        filename: str,
        scope: Mapping[str, object],
        link: Callable[[object], Signature | None],
    ):
        super().__init__()
        self.filename, self.scope, self.link = filename, scope, link
        self.arrays: dict[str, ArraySlots] = {}
        self.variables: dict[str, int] = {}  # the slot of each
        self.known: dict[str, Span] = {}  # the variables that surely have a value here

    def refuse(self, node: ast.expr | ast.stmt | ast.arg, why: str = "") -> KernelError:
        source = ast.unparse(node).split("\n")[0]
        why = why or "is outside the subset that kernels can use"
        return KernelError(f"`{source}` {why}.", self.filename, node.lineno)

    def is_builtin(self, name: str) -> bool:
        return not (name in self.scope or name in self.variables or name in self.arrays)

    def constant(self, node: ast.expr) -> int | None:
        """The value of a literal or of a module's integer constant."""
        value: object = None
        match node:
            case ast.Constant(literal):
                value = literal
            case ast.Name(name) if name not in self.variables and name not in self.arrays:
                value = self.scope.get(name)
            case ast.UnaryOp(ast.USub(), ast.Constant() | ast.Name() as operand):
                value = None if (inner := self.constant(operand)) is None else -inner
        return int(value) if isinstance(value, int) else None

    def value(self, node: ast.expr) -> Span:
        """Leave the expression's value on the stack."""
        if (number := self.constant(node)) is not None:
            if not fits((number, number)):
                raise self.refuse(node, "does not fit in 64 bits")
            self.emit("const", number)
            return number, number
        match node:
            case ast.Name(name) if name in self.known:
                self.emit("get", self.variables[name])
                return self.known[name]
            case ast.Name(name) if name in self.variables:
                raise self.refuse(node, "may have no value yet")
            case ast.Name():
                raise self.refuse(node, "is not an integer variable or constant")
            case ast.BinOp(left, op, right) if type(op) in OPERATORS:
                return OPERATORS[type(op)](self, self.value(left), self.value(right))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.value(operand)
            case ast.UnaryOp(ast.USub() | ast.Invert() as sign, operand):
                origin = 0 if isinstance(sign, ast.USub) else -1
                self.emit("const", origin)
                return self.subtract((origin, origin), self.value(operand))
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                self.test(node)
                self.emit("extend_u")
                return 0, 1
            case ast.BoolOp(logic, operands):
                return self._first_decisive(isinstance(logic, ast.And), operands)
            case ast.IfExp(condition, body, otherwise):
                self.test(condition)
                self.emit("if", I64)
                span = self.value(body)
                self.emit("else")
                span = union(span, self.value(otherwise))
                self.emit("end")
                return span
            case ast.Subscript():
                return self.load(*self.address(node))
            case ast.Call():
                return self._call_value(node)
        raise self.refuse(node)

    def test(self, node: ast.expr) -> None:
        """Leave the expression's truth on the stack, as a 32-bit flag."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                self.test(operand)
                self.emit("i32.eqz")
            case ast.BoolOp(logic, [first, *rest]):
                self.test(first)
                for operand in rest:
                    if isinstance(logic, ast.Or):
                        self.emit("i32.eqz")
                    self.emit("if", I32)
                    self.test(operand)
                    self.emit("else", "i32.const", int(isinstance(logic, ast.Or)), "end")
            case ast.Compare(left, ops, rights) if all(type(op) in _COMPARISONS for op in ops):
                self.value(left)
                for op, right in zip(ops[:-1], rights):  # a < b < c stops at the first false link
                    self.value(right)
                    middle = self.slot()
                    self.emit("tee", middle, _COMPARISONS[type(op)], "if", I32, "get", middle)
                self.value(rights[-1])
                self.emit(_COMPARISONS[type(ops[-1])])
                self.emit(*("else", "i32.const", 0, "end") * (len(ops) - 1))
            case ast.Compare(left, [ast.In() | ast.NotIn() as member], [ast.Tuple(options)]):
                self.value(left)
                sought = self.stash()
                self.emit("i32.const", 0)
                for option in options:
                    self.value(option)
                    self.emit("get", sought, "eq", "i32.or")
                if isinstance(member, ast.NotIn):
                    self.emit("i32.eqz")
            case ast.Compare():
                raise self.refuse(node)
            case _:
                self.value(node)
                self.emit("const", 0, "ne")

    def _first_decisive(self, conjunction: bool, operands: list[ast.expr]) -> Span:
        """`and` and `or` give one of their operands, not just a truth value."""
        span = self.value(operands[0])
        for operand in operands[1:]:
            kept = self.slot()
            self.emit("tee", kept, "const", 0, "ne" if conjunction else "eq", "if", I64)
            span = union(span, self.value(operand))
            self.emit("else", "get", kept, "end")
        return span

    def array(self, node: ast.expr) -> ArraySlots:
        if isinstance(node, ast.Name) and node.id in self.arrays:
            return self.arrays[node.id]
        raise self.refuse(node, "is not an array parameter")

    def address(self, node: ast.Subscript) -> tuple[ArraySlots, int]:
        """The array, and a local with the checked index. A negative one counts from the end."""
        array = self.array(node.value)
        span = self.value(node.slice)
        index = self.stash()
        outside = "get", index, "get", array.length, "ge_u"
        if span[0] < 0:
            self.emit(*outside, "if", VOID, "get", index, "get", array.length, "add", "set", index)
        self.fail_if(IndexError, *outside)
        if span[0] < 0:
            self.emit("end")
        return array, index

    def _locate(self, array: ArraySlots, index: int) -> None:
        self.emit("get", index, "i32.wrap", "i32.const", array.kind.width.bit_length() - 1)
        self.emit("i32.shl", "get", array.base, "i32.add")

    def load(self, array: ArraySlots, index: int) -> Span:
        self._locate(array, index)
        self.emit(array.kind.load, 0, 0)
        return array.kind.span

    def store(self, array: ArraySlots, index: int, value: int, span: Span) -> None:
        low, high = array.kind.span
        if not fits(span, (low, high)):
            self.emit("get", value, "const", low, "sub", "const", high - low, "gt_u")
            self.fail_if(OverflowError)
        self._locate(array, index)
        self.emit("get", value, array.kind.store, 0, 0)

    def _call_value(self, node: ast.Call) -> Span:
        match node:
            case ast.Call(ast.Attribute(number, "bit_count" | "bit_length" as method), [], []):
                count = self.bit_count if method == "bit_count" else self.bit_length
                return count(self.value(number))
            case ast.Call(ast.Name(name), arguments, []) if self.is_builtin(name):
                match name, arguments:
                    case "len", [array]:
                        self.emit("get", self.array(array).length)
                        return 0, MAX_BYTES
                    case "abs", [number]:
                        return self.absolute(self.value(number))
                    case "int", [number]:
                        return self.value(number)
                    case "min" | "max", [_, _, *_]:
                        choose = self.minimum if name == "min" else self.maximum
                        return reduce(choose, map(self.value, arguments))
        if self.call(node) != 1:
            raise self.refuse(node, "does not give one integer")
        return ANY

    def call(self, node: ast.Call) -> int:
        """Call another kernel, and say how many values that leaves on the stack."""
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        local = name in self.variables or name in self.arrays
        callee = None if local else self.link(self.scope.get(name))
        if callee is None:
            raise self.refuse(node, "calls what is not a kernel, or is recursive")
        if node.keywords or len(node.args) != len(callee.parameters):
            raise self.refuse(node, f"needs {len(callee.parameters)} positional arguments")
        for argument, kind in zip(node.args, callee.parameters):
            if kind is None:
                self.value(argument)
            elif (array := self.array(argument)).kind is kind:
                self.emit("get", array.base, "get", array.length)
            else:
                raise self.refuse(argument, f"is not an array of {kind.__name__}")
        self.emit("call", callee.position)
        return callee.results
