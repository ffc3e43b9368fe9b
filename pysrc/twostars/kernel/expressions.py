"""Compiles a kernel's expressions. Every value is a 64-bit integer; True and False are 1 and 0."""

import ast
from collections.abc import Callable, Sequence
from functools import reduce
from types import FunctionType
from typing import Any, NamedTuple

from twostars.kernel.arithmetic import ANY, MAX, Arithmetic, Failure, Span, fits, union, wrapped
from twostars.kernel.arrays import MAX_BYTES, Array
from twostars.kernel.binary import I32, I64, VOID
from twostars.kernel.bits import rotate
from twostars.kernel.indexing import ArraySlots, Indexing
from twostars.kernel.routine import MAX_DEPTH, TOO_DEEP, Routine
from twostars.kernel.variables import Held

Value = Held | list["Value"]  # a list is a tuple's items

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
_WRAPPING: dict[type, str] = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul"}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt_s",
    ast.LtE: "le_s",
    ast.Gt: "gt_s",
    ast.GtE: "ge_s",
}


class Signature(NamedTuple):
    position: int  # among the module's functions
    parameters: list[type]
    results: int


class Expressions(Indexing):
    def __init__(
        self, source: FunctionType, faults: dict[Failure, int], link: Callable[[Routine], Signature]
    ):
        super().__init__(source, faults)
        self.link = link

    def evaluate(self, node: ast.expr) -> Value:
        """Put a value of any kind in new locals."""
        if (elements := self.elements(node)) is not None:
            return [self.evaluate(element) for element in elements]
        if held := self.held(node):
            return self.copy(held, self.reserve(held.kind))
        if isinstance(node, ast.Subscript) and self._in_constant(node):
            return self._picked(node, *self._choices(node))
        if isinstance(node, ast.Call) and isinstance(self.fixed(node.func), Routine):
            results: list[Value] = [self.keep(ANY) for _ in range(self.call(node))]
            return results[0] if len(results) == 1 else results[::-1]
        return self.keep(self.value(node))

    def integer(self, node: ast.expr, value: Value) -> Span:
        """Leave a value that is in a local on the stack."""
        if not isinstance(value, Held) or value.kind is not int:
            raise self.refuse(node, "is not an integer")
        self.emit("get", value.slot)
        return value.span

    def value(self, node: ast.expr) -> Span:
        """Leave the expression's value on the stack."""
        if (number := self.constant(node)) is not None:
            if not fits((number, number)):
                raise self.refuse(node, "does not fit in 64 bits")
            self.emit("const", number)
            return number, number
        if held := self.held(node):
            return self.integer(node, held)
        match node:
            case ast.Name() | ast.Attribute():
                raise self.refuse(node, "is not an integer variable, field or constant")
            case ast.BinOp(left, ast.BitAnd(), right) if self._mask(left) or self._mask(right):
                return self.bit_and(self._low_bits(left), self._low_bits(right))
            case ast.BinOp(left, ast.Mod(), right) if self._mask(right).bit_count() == 1:
                return self.modulo(self._low_bits(left), self.value(right))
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
            case ast.Subscript() if self._in_constant(node):
                return self.integer(node, self.evaluate(node))
            case ast.Subscript():
                return self.load(*self.address(node))
            case ast.Call():
                return self._call_value(node)
        raise self.refuse(node)

    def _mask(self, node: ast.expr) -> int:
        """The value of a positive constant, or else 0."""
        number = self.constant(node) or 0
        return number if 0 < number <= MAX else 0

    def _low_bits(self, node: ast.expr) -> Span:
        """Leave the lowest 64 bits of a value that is to be masked, however large it is."""
        if (number := self.constant(node)) is not None:
            return self.value(ast.Constant(wrapped(number)))
        match node:
            case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor() as op, right):
                return OPERATORS[type(op)](self, self._low_bits(left), self._low_bits(right))
            case ast.BinOp(left, op, right) if type(op) in _WRAPPING:
                self._low_bits(left)
                self._low_bits(right)
                self.emit(_WRAPPING[type(op)])
            case ast.BinOp(left, ast.LShift(), right):
                self._low_bits(left)
                self.shift_out(self.value(right))
            case ast.UnaryOp(ast.USub() | ast.Invert() as sign, operand):
                self.emit("const", 0 if isinstance(sign, ast.USub) else -1)
                self._low_bits(operand)
                self.emit("sub")
            case _:
                return self.value(node)
        return ANY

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
            case ast.Compare(left, [ast.In() | ast.NotIn() as member], [among]) if (
                options := self.elements(among)
            ):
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
        if (held := self.held(node)) and issubclass(held.kind, Array):
            return ArraySlots(held.kind, *held.slots)
        raise self.refuse(node, "is not an array")

    def address(self, node: ast.Subscript) -> tuple[ArraySlots, int]:
        """The array, and a local with the checked index."""
        array = self.array(node.value)
        return array, self.checked_index(self.value(node.slice), "get", array.length)

    def _in_constant(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Subscript):
            node = node.value
        return self.elements(node) is not None

    def _choices(self, node: ast.expr) -> tuple[Sequence[Any], int]:
        """All that `TABLE[i][j]` may be, and a local that says which it is."""
        if not isinstance(node, ast.Subscript):
            self.emit("const", 0)
            return [self._literal(node)], self.stash()
        rows, row = self._choices(node.value)
        width = self._width(node, rows)
        column = self.checked_index(self.value(node.slice), "const", width)
        self.emit("get", row, "const", width, "mul", "get", column, "add")
        return [item for items in rows for item in items], self.stash()

    def _literal(self, node: ast.expr) -> object:
        if (elements := self.elements(node)) is None:
            return self.constant(node)
        return tuple(map(self._literal, elements))

    def _width(self, node: ast.expr, rows: Sequence[object]) -> int:
        widths = {len(row) if isinstance(row, tuple) else 0 for row in rows}
        if len(widths) > 1 or 0 in widths:
            raise self.refuse(node, "needs constants: 64-bit integers, or tuples of one length")
        return widths.pop()

    def _picked(self, node: ast.expr, items: Sequence[Any], index: int) -> Value:
        if all(isinstance(item, int) and fits((item, item)) for item in items):
            return self.keep(self.pick(items, index))
        columns = range(self._width(node, items))
        return [self._picked(node, [row[column] for row in items], index) for column in columns]

    def _call_value(self, node: ast.Call) -> Span:
        match node:
            case ast.Call(ast.Attribute(number, "bit_count" | "bit_length" as method), [], []):
                count = self.bit_count if method == "bit_count" else self.bit_length
                return count(self.value(number))
        function = None if node.keywords else self.fixed(node.func)
        match node.args:
            case [items] if function is len and isinstance(
                known := self.fixed(items), tuple | bytes
            ):
                return self.value(ast.Constant(len(known)))
            case [array] if function is len:
                self.emit("get", self.array(array).length)
                return 0, MAX_BYTES
            case [number] if function is abs:
                return self.absolute(self.value(number))
            case [number] if function is int:
                return self.value(number)
            case [_, _, *_] if function is min or function is max:
                choose = self.minimum if function is min else self.maximum
                return reduce(choose, map(self.value, node.args))
            case [number, turns, size] if function is rotate:
                if not 0 < (bits := self.constant(size) or 0) < 64:
                    raise self.refuse(node, "needs a constant number of bits, from 1 to 63")
                self._low_bits(number)
                return self.rotate(self.value(turns), bits)
        if self.call(node) != 1:
            raise self.refuse(node, "does not give one integer")
        return ANY

    def call(self, node: ast.Call) -> int:
        """Call a kernel, and say how many values that leaves on the stack."""
        if not isinstance(routine := self.fixed(node.func), Routine):
            raise self.refuse(node, "calls what is not a kernel")
        callee = self.link(routine)
        if node.keywords or len(node.args) != len(callee.parameters):
            raise self.refuse(node, f"needs {len(callee.parameters)} positional arguments")
        for argument, kind in zip(node.args, callee.parameters):
            if kind is int:
                self.value(argument)
            elif (held := self.held(argument)) and held.kind is kind:
                for slot in held.slots:
                    self.emit("get", slot)
            else:
                raise self.refuse(argument, f"is not {kind.__name__}")
        if routine.recursive:
            self._descend(callee.position)
        else:
            self.emit("call", callee.position)
        return callee.results

    def _descend(self, position: int) -> None:
        """A call that is counted in the status, downwards from 0."""
        self.emit("global.get", 0, "i32.const", -1, "i32.add", "global.set", 0)
        self.emit("global.get", 0, "i32.const", -MAX_DEPTH, "i32.lt_s", "if", VOID)
        self.fail(RecursionError, TOO_DEEP)
        self.emit("end", "call", position)
        self.emit("global.get", 0, "i32.const", 1, "i32.add", "global.set", 0)
