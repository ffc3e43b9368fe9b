"""All that running a program changes."""

from collections import deque
from dataclasses import dataclass, field

from twostars.years.y2017.tablet.programs import Operand


@dataclass
class State:
    registers: dict[Operand | None, int]  # a number is a register that holds itself
    at: int = 0
    inbox: deque[int] = field(default_factory=deque)
    outbox: deque[int] = field(default_factory=deque)
    sent: int = 0
    products: int = 0  # how often `mul` has run

    def named(self) -> dict[str, int]:
        return dict(sorted((k, v) for k, v in self.registers.items() if isinstance(k, str)))
