"""Compiles a kernel's statements, following which variables have a value, and in what span."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twostars.kernel.arithmetic import ANY, MAX, MIN, Span, union
from twostars.kernel.binary import VOID
from twostars.kernel.expressions import OPERATORS, Expressions

Known = dict[str, Span]


class _Loop(NamedTuple):
    depth: int  # of the block that `break` leaves; `continue` leaves the one two further in
    exits: list[Known]


def assigned(node: ast.AST) -> Iterator[str]:
    """The names that a statement of the subset, or one within it, assigns to."""
    if isinstance(node, ast.Name):
        yield node.id
    for field in ("target", "targets", "elts", "body", "orelse"):
        inner = getattr(node, field, [])
        for child in inner if isinstance(inner, list) else [inner]:
            yield from assigned(child)


class Statements(Expressions):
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
            case ast.Assign([ast.Tuple(targets)], source):
                for target, (slot, span) in zip(targets, self._several(source, len(targets))):
                    self._assign(target, slot, span)
            case ast.Assign(targets, source):
                span, slot = self.value(source), self.stash()
                for target in targets:
                    self._assign(target, slot, span)
            case ast.AnnAssign(target, ast.Name("int" | "bool"), ast.expr() as source):
                span = self.value(source)
                self._assign(target, self.stash(), span)
            case ast.AugAssign(ast.Subscript() as target, op, source) if type(op) in OPERATORS:
                array, index = self.address(target)
                span = OPERATORS[type(op)](self, self.load(array, index), self.value(source))
                self.store(array, index, self.stash(), span)
            case ast.AugAssign(target, op, source) if type(op) in OPERATORS:
                span = OPERATORS[type(op)](self, self.value(target), self.value(source))
                self._assign(target, self.stash(), span)
            case ast.If():
                return self._if(node)
            case ast.While(orelse=[]):
                return self._while(node)
            case ast.For(ast.Name(), ast.Call(ast.Name("range"), [_, *_] as limits, []), orelse=[]):
                if len(limits) > 3 or not self.is_builtin("range"):
                    raise self.refuse(node)
                return self._for(node, limits)
            case ast.Break() if self._loop:
                self._loop.exits.append(dict(self.known))
                self.emit("br", self._depth - self._loop.depth)
                return False
            case ast.Continue() if self._loop:
                self.emit("br", self._depth - self._loop.depth - 2)
                return False
            case ast.Return():
                self._return(node)
                return False
            case _:
                raise self.refuse(node)
        return True

    def _several(self, node: ast.expr, count: int) -> list[tuple[int, Span]]:
        """Put the values of a tuple, or of a call that gives one, in new locals."""
        spans = []
        if isinstance(node, ast.Tuple):
            spans = [self.value(element) for element in node.elts]
        elif isinstance(node, ast.Call):
            spans = [ANY] * self.call(node)
        if len(spans) != count or count < 2:
            raise self.refuse(node, f"does not give a tuple of {max(2, count)} integers")
        return list(zip([self.stash() for _ in spans][::-1], spans))

    def _assign(self, target: ast.expr, slot: int, span: Span) -> None:
        if isinstance(target, ast.Subscript):
            self.store(*self.address(target), slot, span)
        elif isinstance(target, ast.Name) and target.id in self.variables:
            self.emit("get", slot, "set", self.variables[target.id])
            self.known[target.id] = span
        else:
            raise self.refuse(target, "cannot be assigned to")

    def _return(self, node: ast.Return) -> None:
        if (node.value is None) != (self.results == 0):
            raise self.refuse(node, "does not match the return annotation")
        if node.value and self.results == 1:
            self.value(node.value)
        elif node.value:
            for slot, _ in self._several(node.value, self.results):
                self.emit("get", slot)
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
        self._assign(node.target, counter, span if span[0] <= span[1] else ANY)
        self._body(loop, node.body)
        if abs(step) > 1:  # the next value may lie past 64 bits, and so past the stop
            edge, beyond = (MAX - step, "gt_s") if step > 0 else (MIN - step, "lt_s")
            self.emit("get", counter, "const", edge, beyond, "br_if", 1)
        self.emit("get", counter, "const", step, "add", "set", counter, "br", 0, "end", "end")
        return self._join(loop.exits)

    def _enter(self, node: ast.stmt) -> _Loop:
        """Open a loop. What it assigns to may hold anything from the second time round."""
        self.known |= {name: ANY for name in assigned(node) if name in self.known}
        self.emit("block", VOID, "loop", VOID)
        return _Loop(self._depth + 1, [])

    def _body(self, loop: _Loop, statements: list[ast.stmt]) -> None:
        outer = self._loop, self._depth
        self._loop, self._depth = loop, loop.depth + 2
        self.emit("block", VOID)
        self.block(statements)
        self.emit("end")
        self._loop, self._depth = outer

    def _join(self, exits: list[Known]) -> bool:
        """Where paths meet, only what all of them know is known."""
        self.known = exits[0] if exits else {}
        for known in exits[1:]:
            self.known = {n: union(span, known[n]) for n, span in self.known.items() if n in known}
        return bool(exits)
