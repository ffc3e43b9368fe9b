"""Category Six: fifty machines need no threads if each runs only until it waits for input."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import I64
from twostars.text import Text

from ..intcode.machine import Computer
from ..intcode.reading import Program, read
from .meta import QUEUED, WAKINGS
from .network import COMPUTERS, NAT, Network, boot, settle


class Packet(NamedTuple):
    sender: int
    receiver: int
    x: int
    y: int


def parse(text: Text) -> Program:
    return read(text, day=23)


def part1(program: Program) -> int:
    return next(packet.y for packet in traffic(program) if packet.receiver == NAT)


def part2(program: Program) -> int:
    return [packet.y for packet in traffic(program) if packet.sender == NAT][-1]


def traffic(program: Program) -> Iterator[Packet]:
    """Every packet, until the NAT has sent the same y twice in a row."""
    with Computer(150_000, QUEUED) as computer:
        memory = computer.memory
        queue, ends = memory.zeros(I64, 3 * QUEUED.most), memory.zeros(I64, 2)
        network = Network(memory.zeros(I64, COMPUTERS), queue, ends)
        computer.call(boot, network, computer.load(program).index)
        held = sent = None
        for _ in range(WAKINGS.most):
            waking = [True, sent.x, sent.y] if sent else [False, 0, 0]
            notes = computer.drive(settle, network, state=[*waking, 0])
            for packet in map(Packet, notes, notes, notes, notes):
                yield packet
                held = packet if packet.receiver == NAT else held
            if not held:
                raise NoAnswer("The network falls idle with nothing sent to address 255.")
            yield Packet(NAT, 0, held.x, held.y)
            if sent and sent.y == held.y:
                return
            sent = held
    raise WAKINGS.error()
