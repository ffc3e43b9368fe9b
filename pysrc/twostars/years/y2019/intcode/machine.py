"""The machine as Python sees it. core.py has its loop."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Self

from twostars.errors import NoAnswer, TooLarge
from twostars.kernel import I64, Memory
from twostars.limits import Limit
from twostars.progress import report

from . import core
from .looks import CELLS, INSTRUCTIONS, OUTPUTS
from .reading import Program


class Computer:
    """The machines of one run, which share its limits.

    Progress counts toward the `usual` steps. `limit` is what a driver means when it is `Full`.
    """

    def __init__(self, usual: int = 400_000, limit: Limit = CELLS):
        self.memory = Memory()
        self.ram = self.memory.zeros(I64, core.RAM)
        self.steps = 0
        self._usual, self._limit = usual, limit

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.memory.__exit__()

    def load(self, program: Program) -> "Machine":
        return Machine(self, self.call(core.install, self.memory.array(I64, program)))

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call a kernel on `ram`, and put what goes wrong in words."""
        try:
            return function(self.ram, *arguments)
        except core.Fault as fault:
            raise NoAnswer(f"{self._culprit()} {fault}.") from None
        except OverflowError:
            raise TooLarge(f"{self._culprit()} makes a value past 64 bits.") from None
        except core.Full:
            raise self._limit.error() from None
        except core.OutOfSteps:
            raise INSTRUCTIONS.error() from None
        except core.OutOfMemory:
            raise CELLS.error() from None

    def drive(
        self, driver: Callable[..., Any], *fixed: object, state: Sequence[int]
    ) -> Iterator[int]:
        """All that a driver notes. It returns whether it is done, and its `state` to go on from."""
        done, count = False, 0
        while not done:
            done, *state = self.call(driver, *fixed, *state)
            notes = self.notes()
            yield from notes
            if (count := count + len(notes)) > OUTPUTS.most:
                raise OUTPUTS.error()

    def notes(self) -> Sequence[int]:
        """What the last turn noted. This also reports progress and holds the limit on steps."""
        head = self.ram[: core.TAPE]
        self.steps = head[core.STEPS]
        if self.steps > INSTRUCTIONS.most:
            raise INSTRUCTIONS.error()
        pace(self.steps, self._usual)
        return self.ram[core.TAPE : core.TAPE + head[core.NOTED]]

    def _culprit(self) -> str:
        machine = Machine(self, self.ram[core.RUNNING])
        at = machine.registers()[core.AT]
        return f"At address {at:,}, the instruction {machine.cells(at, at + 1)[0]}"


class Machine:
    """One program as it runs. It pauses when it needs an input that it has not been given."""

    def __init__(self, computer: Computer, index: int):
        self.computer, self.index = computer, index
        self.state = core.PAUSED
        self.unread: list[int] = []

    def run(self, inputs: Iterable[int] = (), most: int = 2 * INSTRUCTIONS.most) -> list[int]:
        """The outputs until it halts or waits, or has run `most` instructions."""
        computer, outputs, given = self.computer, list[int](), 0
        self.unread += inputs
        queue = computer.memory.array(I64, self.unread)
        while True:
            self.state, given = computer.call(core.converse, self.index, queue, given, most)
            outputs += computer.notes()
            if len(outputs) > OUTPUTS.most:
                raise OUTPUTS.error()
            most -= core.SLICE
            if self.state != core.PAUSED or most <= 0:
                del self.unread[:given]
                return outputs

    def finish(self, inputs: Iterable[int] = ()) -> list[int]:
        """The outputs of a run that has to halt."""
        outputs = self.run(inputs)
        if self.state != core.HALTED:
            at = self.registers()[core.AT]
            raise NoAnswer(f"At address {at:,}, the program waits for more input than there is.")
        return outputs

    def copy(self) -> "Machine":
        twin = Machine(self.computer, self.computer.call(core.fork, self.index))
        twin.state, twin.unread = self.state, list(self.unread)
        return twin

    def registers(self) -> Sequence[int]:
        return self.computer.ram[self.index : self.index + core.REGISTERS]

    def cells(self, low: int, high: int) -> list[int]:
        registers = self.registers()
        start, size = registers[core.START], registers[core.SIZE]
        held = self.computer.ram[start + min(low, size) : start + min(high, size)]
        return [*held, *[0] * (high - low - len(held))]


def pace(steps: int, usual: int) -> None:
    """Report progress, which creeps on past the usual steps so that a run can still be stopped."""
    done = steps / usual
    report(int(10**9 * (0.95 * done if done < 1 else 1 - 0.05 / done)), 10**9)


def outputs(program: Program, inputs: Iterable[int] = ()) -> list[int]:
    """Of one run, from start to end."""
    with Computer() as computer:
        return computer.load(program).finish(inputs)


def typed(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def printed(values: Iterable[int]) -> str:
    """The outputs that are ASCII, as text."""
    return bytes([value for value in values if 0 <= value < 128]).decode()


def figure(values: Sequence[int]) -> int | None:
    """The number past ASCII with which a program that talks gives its result."""
    return values[-1] if values and values[-1] >= 128 else None
