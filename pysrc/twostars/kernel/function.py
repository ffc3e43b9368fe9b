"""The `@kernel` decorator: runs a function compiled where it can, and as it stands otherwise."""

from collections.abc import Callable
from functools import cached_property, update_wrapper
from types import FunctionType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from twostars.kernel import engines
from twostars.kernel.arrays import I64, Array, Memory

if TYPE_CHECKING:
    from twostars.kernel.compiler import Program

F = TypeVar("F", bound=Callable[..., object])


def kernel(function: F) -> F:
    """Mark a function for compiling, which happens at its first call."""
    return cast(F, Kernel(cast(FunctionType, function)))


class Kernel:
    def __init__(self, source: FunctionType):
        update_wrapper(self, source)
        self.source = source
        self._plain: FunctionType | None = None

    @cached_property
    def program(self) -> "Program":
        from twostars.kernel.compiler import compile_kernel  # most runs never need it

        return compile_kernel(self)

    @property
    def plain(self) -> FunctionType:
        """The function for the interpreter, calling other kernels with no wrapper between."""
        if self._plain is None:
            scope = dict(self.source.__globals__)
            self._plain = FunctionType(self.source.__code__, scope)
            for name in self.source.__code__.co_names:
                if isinstance(callee := scope.get(name), Kernel):
                    scope[name] = callee.plain
        return self._plain

    def __call__(self, *arguments: Any) -> Any:
        for argument in arguments:
            if isinstance(argument, Array):
                return self._compiled(argument.memory, arguments)
        if engines.current() != "python" and all(isinstance(a, int) for a in arguments):
            with Memory() as memory:
                return self._compiled(memory, arguments)
        return self.plain(*arguments)

    def _compiled(self, memory: Memory, arguments: tuple[Any, ...]) -> Any:
        name, (wasm, signature) = self.source.__name__, self.program
        if len(arguments) != len(signature.parameters):
            raise TypeError(f"{name}() takes {len(signature.parameters)} arguments.")
        values: list[int] = []
        for argument, kind in zip(arguments, signature.parameters):
            if kind and type(argument) is kind and argument.memory is memory:
                values += engines.Address(argument.offset), len(argument)
            elif kind or not isinstance(argument, int):
                wanted = f"an array of {kind.__name__} in the same Memory" if kind else "an int"
                raise TypeError(f"{name}() needs {wanted}, not {type(argument).__name__}.")
            elif I64.span[0] <= argument <= I64.span[1]:
                values.append(int(argument))
            else:
                raise OverflowError(f"An argument of {name}() does not fit in 64 bits.")
        try:
            results = memory.machine.call(wasm, values)
        except engines.Fault as fault:
            from twostars.kernel.binary import FAULTS

            line, which = divmod(fault.args[0], len(FAULTS))
            raise FAULTS[which](f"in the kernel {name}(), at line {line}") from None
        return tuple(results) if len(results) > 1 else results[0] if results else None
