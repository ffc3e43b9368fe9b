"""What the compiler and the interpreter share: a kernel's source, and the kernels that it calls."""

from collections.abc import Callable
from contextvars import ContextVar
from types import FunctionType
from typing import NamedTuple

from twostars.lazy import lazy

MAX_DEPTH = 256  # calls of recursive kernels, one within another
TOO_DEEP = "A kernel's recursion goes too deep."

_depth: ContextVar[int] = ContextVar("depth", default=0)


class Program(NamedTuple):
    wasm: bytes
    parameters: list[type]
    faults: list[tuple[type[Exception], str]]


class Routine:
    def __init__(self, source: FunctionType):
        self.source = source
        self._plain: FunctionType | None = None

    @lazy
    def callees(self) -> dict[str, "Routine"]:
        found = {name: self.source.__globals__.get(name) for name in self.source.__code__.co_names}
        return {name: value for name, value in found.items() if isinstance(value, Routine)}

    @lazy
    def recursive(self) -> bool:
        reached = list(self.callees.values())
        for routine in reached:
            reached += set(routine.callees.values()).difference(reached)
        return self in reached

    @property
    def plain(self) -> FunctionType:
        """The function for the interpreter, calling other kernels as directly as it can."""
        if self._plain is None:
            scope = dict(self.source.__globals__)
            self._plain = FunctionType(self.source.__code__, scope)
            for name, callee in self.callees.items():
                scope[name] = _bounded(callee.plain) if callee.recursive else callee.plain
        return self._plain


def _bounded(function: Callable[..., object]) -> Callable[..., object]:
    def call(*arguments: object) -> object:
        if (depth := _depth.get()) == MAX_DEPTH:
            raise RecursionError(TOO_DEEP)
        token = _depth.set(depth + 1)
        try:
            return function(*arguments)
        finally:
            _depth.reset(token)

    return call
