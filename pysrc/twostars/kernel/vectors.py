"""Compiles the expressions whose values are `Lanes`, to WebAssembly's vector instructions."""

import ast

from twostars.kernel.arithmetic import Span
from twostars.kernel.arrays import U32
from twostars.kernel.binary import V128
from twostars.kernel.expressions import Expressions, Value
from twostars.kernel.lanes import WIDTH, Lanes, load, spread, store
from twostars.kernel.variables import Held

# Each follows the prefix 0xFD.
_LOAD, _STORE, _SPLAT, _NOT, _OR = b"\x00", b"\x0b", b"\x11", b"\x4d", b"\x50"
_ALL_TRUE, _LEFT, _RIGHT = b"\xa3\x01", b"\xab\x01", b"\xad\x01"
_SHIFTS: dict[type, bytes] = {ast.LShift: _LEFT, ast.RShift: _RIGHT}
_PAIRED: dict[type, bytes] = {
    ast.Add: b"\xae\x01",
    ast.Mult: b"\xb5\x01",
    ast.BitAnd: b"\x4e",
    ast.BitOr: _OR,
    ast.BitXor: b"\x51",
}


class Vectors(Expressions):
    def is_vector(self, node: ast.expr) -> bool:
        match node:
            case ast.Name(name):
                return name in self.known and self.variables[name].kind is Lanes
            case ast.BinOp(inner) | ast.UnaryOp(ast.Invert(), inner):
                return self.is_vector(inner)
            case ast.Call(ast.Attribute(inner, "rotated")):
                return self.is_vector(inner)
            case ast.Call(function):
                return self.fixed(function) in (load, spread)
        return False

    def evaluate(self, node: ast.expr) -> Value:
        if not self.is_vector(node):
            return super().evaluate(node)
        self._vector(node)
        return Held(Lanes, self._kept())

    def value(self, node: ast.expr) -> Span:
        match node:
            case ast.Call(ast.Attribute(lanes, "has_zero"), [], []):
                self._vector(lanes)
                self.emit("vector", _ALL_TRUE, "i32.eqz", "extend_u")
                return 0, 1
        return super().value(node)

    def call(self, node: ast.Call) -> int:
        match node:
            case ast.Call(function, [array, index, lanes], []) if self.fixed(function) is store:
                span = self.value(index)
                at = self.stash()
                self._vector(lanes)  # before the index is checked, as Python evaluates it
                kept = self._kept()
                self._address(array, at, span)
                self.emit("get", kept, "vector", _STORE, 0, 0)
                return 0
        return super().call(node)

    def _vector(self, node: ast.expr) -> None:
        """Leave the lanes on the stack."""
        match node:
            case ast.Name(name) if self.is_vector(node):
                self.emit("get", self.variables[name].slot)
            case ast.BinOp(left, op, right) if type(op) in _PAIRED:
                self._vector(left)
                (self._vector if self.is_vector(right) else self._spread)(right)
                self.emit("vector", _PAIRED[type(op)])
            case ast.BinOp(left, op, count) if type(op) in _SHIFTS:
                self._vector(left)
                self.value(count)
                self.emit("i32.wrap", "vector", _SHIFTS[type(op)])
            case ast.UnaryOp(ast.Invert(), operand):
                self._vector(operand)
                self.emit("vector", _NOT)
            case ast.Call(ast.Attribute(lanes, "rotated"), [count], []):
                self._vector(lanes)
                self._rotate(count)
            case ast.Call(function, [number], []) if self.fixed(function) is spread:
                self._spread(number)
            case ast.Call(function, [array, index], []) if self.fixed(function) is load:
                span = self.value(index)
                self._address(array, self.stash(), span)
                self.emit("vector", _LOAD, 0, 0)
            case _:
                raise self.refuse(node, "does not give lanes")

    def _spread(self, number: ast.expr) -> None:
        self.value(number)
        self.emit("i32.wrap", "vector", _SPLAT)

    def _rotate(self, count: ast.expr) -> None:
        lanes = self._kept()
        least, most = self.value(count)
        turns = self.stash()
        for sign, shift in ((1, _LEFT), (-1, _RIGHT)):
            self.emit("get", lanes)
            if least == most:  # not every engine folds this, and a constant shift is far quicker
                self.emit("i32.const", sign * least % 32, "vector", shift)
            else:
                self.emit("get", turns, "const", sign, "mul", "i32.wrap", "vector", shift)
        self.emit("vector", _OR)

    def _address(self, node: ast.expr, index: int, span: Span) -> None:
        """Leave the address of four items, given a local with the first one's index."""
        if (held := self.held(node)) is None or held.kind is not U32:
            raise self.refuse(node, "is not an array of U32")
        start, length = held.slots
        if span[0] < 0:
            self.fail_if(IndexError, "get", index, "const", 0, "lt_s")
        self.fail_if(IndexError, "get", index, "get", length, "const", WIDTH, "sub", "gt_s")
        self.emit("get", start, "get", index, "i32.wrap", "i32.const", 2, "i32.shl", "i32.add")

    def _kept(self) -> int:
        self.locals.append(V128)
        self.emit("set", len(self.locals) - 1)
        return len(self.locals) - 1
