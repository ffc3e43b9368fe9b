"""Compiles a kernel's statements, following which variables have a value, and in what span."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twostars.kernel.arithmetic import ANY, MAX, MIN, Span, union
from twostars.kernel.binary import VOID
from twostars.kernel.expressions import OPERATORS, Value
from twostars.kernel.variables import Held
from twostars.kernel.vectors import Vectors

Known = dict[str, Span]


class _Loop(NamedTuple):
    depth: int  # of the block that `break` leaves; `continue` leaves the one two further in
    exits: list[Known]
    repeats: list[Known]  # what is known wherever the body's latest copy ends


def assigned(node: ast.AST) -> Iterator[str]:
    """The names that a statement of the subset, or one within it, assigns to."""
    if isinstance(node, ast.Name):
        yield node.id
    for field in ("target", "targets", "elts", "body", "orelse"):
        inner = getattr(node, field, [])
        for child in inner if isinstance(inner, list) else [inner]:
            yield from assigned(child)


class Statements(Vectors):
    results = 0
    _depth = 0  # of WebAssembly blocks
    _loop: _Loop | None = None

    def block(self, statements: Iterable[ast.stmt]) -> bool:
        """Compile the statements, and say whether control can come out at their end."""
        reachable = True
        for statement in statements:
            if not reachable:
                raise self.refuse(statement, "can never run")
            self.line = statement.lineno
            reachable = self._statement(statement)
        return reachable

    def _statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                pass
            case ast.Expr(ast.Call() as call):
                self.emit(*["drop"] * self.call(call))
            case ast.Assign(targets, source):
                value = self.evaluate(source)
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign(target, _, ast.expr() as source):
                self._assign(target, self.evaluate(source))
            case ast.AugAssign(target, op, source) if self.is_vector(target):
                whole = ast.copy_location(ast.BinOp(target, op, source), node)
                self._assign(target, self.evaluate(whole))
            case ast.AugAssign(ast.Subscript() as target, op, source) if type(op) in OPERATORS:
                array, index = self.address(target)
                span = OPERATORS[type(op)](self, self.load(array, index), self.value(source))
                self.store(array, index, self.stash(), span)
            case ast.AugAssign(target, op, source) if type(op) in OPERATORS:
                span = OPERATORS[type(op)](self, self.value(target), self.value(source))
                self._assign(target, self.keep(span))
            case ast.If():
                return self._if(node)
            case ast.While(orelse=[]):
                return self._while(node)
            case ast.For(iter=ast.Call(function, limits, []), orelse=[]) if (
                self.fixed(function) is range and 0 < len(limits) <= 3
            ):
                return self._for(node, limits)
            case ast.For(orelse=[]):
                return self._unrolled(node)
            case ast.Break() if self._loop:
                self._loop.exits.append(dict(self.known))
                self.emit("br", self._depth - self._loop.depth)
                return False
            case ast.Continue() if self._loop:
                self._loop.repeats.append(dict(self.known))
                self.emit("br", self._depth - self._loop.depth - 2)
                return False
            case ast.Return():
                self._return(node)
                return False
            case ast.Raise(ast.Call(name, [message], []), None):
                error, text = self.fixed(name), self.fixed(message)
                if not (isinstance(error, type) and issubclass(error, Exception)):
                    raise self.refuse(name, "is not an exception")
                if not isinstance(text, str):
                    raise self.refuse(message, "is not a constant text")
                self.fail(error, text)
                return False
            case _:
                raise self.refuse(node)
        return True

    def _assign(self, target: ast.expr, value: Value) -> None:
        match target, value:
            case ast.Tuple(targets), _:
                for inner, item in zip(targets, self._unpacked(target, value, len(targets))):
                    self._assign(inner, item)
            case ast.Name("_"), _:
                pass
            case ast.Name() as name, Held() as held:
                self.bind(name, held)
            case ast.Subscript() as item, Held(kind, slot, span) if kind is int:
                self.store(*self.address(item), slot, span)
            case _:
                raise self.refuse(target, "cannot be assigned this")

    def _unpacked(self, node: ast.expr, value: Value, count: int) -> list[Value]:
        if isinstance(value, Held):
            value = [field for _, field in value.members()]
        if len(value) != count or not value:
            raise self.refuse(node, f"needs a tuple of {count}")
        return value

    def _return(self, node: ast.Return) -> None:
        if (node.value is None) != (self.results == 0):
            raise self.refuse(node, "does not match the return annotation")
        if node.value and self.results == 1:
            self.value(node.value)
        elif node.value:
            for item in self._unpacked(node.value, self.evaluate(node.value), self.results):
                self.integer(node.value, item)
        self.emit("return")

    def _if(self, node: ast.If) -> bool:
        self.test(node.test)
        before, exits = self.known, []
        self._depth += 1
        for opening, branch in ((("if", VOID), node.body), (("else",), node.orelse)):
            self.emit(*opening)
            self.known = dict(before)
            if self.block(branch):
                exits.append(self.known)
        self._depth -= 1
        self.emit("end")
        return self._join(exits)

    def _while(self, node: ast.While) -> bool:
        loop = self._enter(node)
        if not self.constant(node.test):
            self.test(node.test)
            self.emit("i32.eqz", "br_if", 1)
            loop.exits.append(dict(self.known))
        self._body(loop, node.body)
        self.emit("br", 0, "end", "end")
        return self._join(loop.exits)

    def _for(self, node: ast.For, limits: list[ast.expr]) -> bool:
        step = self.constant(limits[2]) if len(limits) == 3 else 1
        if not step or abs(step) > MAX:
            raise self.refuse(node, "needs a constant step other than 0")
        first = self.value(limits[0] if len(limits) > 1 else ast.Constant(0))
        counter = self.stash()
        last = self.value(limits[1] if len(limits) > 1 else limits[0])
        stop = self.stash()
        span = (first[0], last[1] - 1) if step > 0 else (last[0] + 1, first[1])
        loop = self._enter(node)
        self.emit("get", counter, "get", stop, "ge_s" if step > 0 else "le_s", "br_if", 1)
        loop.exits.append(dict(self.known))
        self._assign(node.target, Held(int, counter, span if span[0] <= span[1] else ANY))
        self._body(loop, node.body)
        if abs(step) > 1:  # the next value may lie past 64 bits, and so past the stop
            edge, beyond = (MAX - step, "gt_s") if step > 0 else (MIN - step, "lt_s")
            self.emit("get", counter, "const", edge, beyond, "br_if", 1)
        self.emit("get", counter, "const", step, "add", "set", counter, "br", 0, "end", "end")
        return self._join(loop.exits)

    def _unrolled(self, node: ast.For) -> bool:
        """A loop over a tuple is written out, once for each item."""
        items = self._items(node.iter)
        self.emit("block", VOID, "block", VOID)
        loop = _Loop(self._depth + 1, [], [])
        for item in items:
            self._assign(node.target, item)
            loop.repeats.clear()
            self._body(loop, node.body)
            if not self._join(loop.repeats):
                break
        else:
            loop.exits.append(self.known)
        self.emit("end", "end")
        return self._join(loop.exits)

    def _items(self, node: ast.expr) -> list[Value]:
        match node:
            case ast.Call(function, [inner], []) if self.fixed(function) is enumerate:
                numbered = enumerate(self._items(inner))
                return [[self.evaluate(ast.Constant(index)), item] for index, item in numbered]
        if isinstance(items := self.evaluate(node), list):
            return items
        raise self.refuse(node, "is neither a range nor a tuple")

    def _enter(self, node: ast.stmt) -> _Loop:
        """Open a loop. What it assigns to may hold anything from the second time round."""
        self.known |= {name: ANY for name in assigned(node) if name in self.known}
        self.emit("block", VOID, "loop", VOID)
        return _Loop(self._depth + 1, [], [])

    def _body(self, loop: _Loop, statements: list[ast.stmt]) -> None:
        outer = self._loop, self._depth
        self._loop, self._depth = loop, loop.depth + 2
        self.emit("block", VOID)
        if self.block(statements):
            loop.repeats.append(self.known)
        self.emit("end")
        self._loop, self._depth = outer

    def _join(self, exits: list[Known]) -> bool:
        """Where paths meet, only what all of them know is known."""
        self.known = exits[0] if exits else {}
        for known in exits[1:]:
            self.known = {n: union(span, known[n]) for n, span in self.known.items() if n in known}
        return bool(exits)
