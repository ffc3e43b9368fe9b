"""The `@kernel` decorator: runs a function compiled where it can, and as it stands otherwise."""

from collections.abc import Callable, Iterable, Iterator
from functools import update_wrapper
from types import FunctionType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from twostars.kernel import engines
from twostars.kernel.arrays import I64, Array, Memory
from twostars.kernel.kinds import fields
from twostars.kernel.routine import TOO_DEEP, Routine
from twostars.lazy import lazy

if TYPE_CHECKING:
    from twostars.kernel.compiler import Program

F = TypeVar("F", bound=Callable[..., object])


def kernel(function: F) -> F:
    """Mark a function for compiling, which happens at its first call."""
    return cast(F, update_wrapper(Kernel(cast(FunctionType, function)), function))


class Kernel(Routine):
    @lazy
    def program(self) -> "Program":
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
