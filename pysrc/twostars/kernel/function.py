"""The `@kernel` decorator: runs a function compiled where it can, and as it stands otherwise."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import update_wrapper
from types import FunctionType
from typing import Any, TypeVar, cast

from twostars.kernel import engines
from twostars.kernel.arrays import I64, Array, Memory
from twostars.kernel.kinds import fields, kind_of
from twostars.kernel.routine import TOO_DEEP, Program, Routine
from twostars.lazy import lazy

F = TypeVar("F", bound=Callable[..., object])


def kernel(function: F) -> F:
    """Mark a function for compiling, which happens at its first call."""
    return cast(F, update_wrapper(Kernel(cast(FunctionType, function)), function))


class Kernel(Routine):
    _prebuilt: tuple[bytes, Iterable[tuple[str, str, str]]] | None = None

    def adopt(self, wasm: bytes, faults: Iterable[tuple[str, str, str]]) -> None:
        """Take the code from the site's build, with each fault's module, class and words."""
        self._prebuilt = wasm, faults

    @lazy
    def program(self) -> Program:
        if self._prebuilt:
            wasm, faults = self._prebuilt
            given = (a for name, a in self.source.__annotations__.items() if name != "return")
            errors = [(getattr(sys.modules[home], name), says) for home, name, says in faults]
            return Program(wasm, list(filter(None, map(kind_of, given))), errors)
        from twostars.kernel.compiler import compile_kernel  # most runs never need it

        return compile_kernel(self)

    def __call__(self, *arguments: Any) -> Any:
        for leaf in _leaves(arguments):
            if isinstance(leaf, Array):
                return self._compiled(leaf.memory, arguments)
        if all(isinstance(a, int) for a in _leaves(arguments)) and engines.current() != "python":
            with Memory() as memory:
                return self._compiled(memory, arguments)
        return self.plain(*arguments)

    def _compiled(self, memory: Memory, arguments: tuple[Any, ...]) -> Any:
        wasm, parameters, faults = self.program
        if len(arguments) != len(parameters):
            raise TypeError(f"{self.source.__name__}() takes {len(parameters)} arguments.")
        values = self._lowered(memory, arguments, parameters)
        try:
            results = memory.machine.call(wasm, values)
        except engines.Fault as fault:
            (status,) = fault.args
            error, message = faults[status - 1] if status > 0 else (RecursionError, TOO_DEEP)
            raise error(message) from None
        return tuple(results) if len(results) > 1 else results[0] if results else None

    def _lowered(self, memory: Memory, given: Iterable[Any], kinds: Iterable[type]) -> list[int]:
        """The numbers that the compiled code takes in place of these arguments."""
        name = self.source.__name__
        values: list[int] = []
        for argument, kind in zip(given, kinds):
            if not isinstance(argument, kind):
                raise TypeError(f"{name}() needs {kind.__name__}, not {type(argument).__name__}.")
            if isinstance(argument, int):
                if not I64.span[0] <= argument <= I64.span[1]:
                    raise OverflowError(f"An argument of {name}() does not fit in 64 bits.")
                values.append(int(argument))
            elif isinstance(argument, Array):
                if argument.memory is not memory:
                    raise TypeError(f"{name}() needs all its arrays in the same Memory.")
                values += engines.Address(argument.offset), len(argument)
            else:
                values += self._lowered(memory, cast(Any, argument), fields(kind).values())
        return values


def _leaves(values: tuple[object, ...]) -> Iterator[object]:
    for value in values:
        if isinstance(value, tuple):
            yield from _leaves(value)
        else:
            yield value
