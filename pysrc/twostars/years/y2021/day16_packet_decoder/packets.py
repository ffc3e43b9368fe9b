"""Reads a transmission's packets, with a stack in place of recursion."""

from typing import NamedTuple

from twostars.errors import InputError

SUM, PRODUCT, MINIMUM, MAXIMUM, LITERAL, GREATER, LESS, EQUAL = range(8)


class Packet(NamedTuple):
    version: int
    kind: int
    number: int  # a literal's value, or how many operands an operator has
    start: int  # in bits


class Waiting(NamedTuple):
    """An operator that is done at a bit, or after a count of operands."""

    packet: Packet
    end: int | None
    operands: int | None


class Reader:
    def __init__(self, digits: str, line: int):
        self.bits = f"{int(digits, 16):0{4 * len(digits)}b}"
        self.line = line
        self.at = 0

    def packets(self) -> list[Packet]:
        """Each packet after all those within it."""
        done: list[Packet] = []
        waiting: list[Waiting] = []
        while waiting or not done:
            if waiting:
                parent = waiting[-1].packet
                waiting[-1] = waiting[-1]._replace(packet=parent._replace(number=parent.number + 1))
            start, version, kind = self.at, self.take(3), self.take(3)
            if kind == LITERAL:
                done.append(Packet(version, kind, self.literal(), start))
            elif self.take(1):
                waiting.append(Waiting(Packet(version, kind, 0, start), None, self.take(11)))
            else:
                length = self.take(15)
                waiting.append(Waiting(Packet(version, kind, 0, start), self.at + length, None))
            while waiting and self.finished(waiting[-1]):
                done.append(waiting.pop().packet)
        if "1" in self.bits[self.at :]:
            raise InputError(f"Expected only zeros after the packet's {self.at:,} bits.", self.line)
        return done

    def take(self, count: int) -> int:
        self.at += count
        if self.at > len(self.bits):
            raise InputError("The bits end inside a packet. Was the paste cut off?", self.line)
        return int(self.bits[self.at - count : self.at], 2)

    def literal(self) -> int:
        value, more = 0, 1
        while more:
            more, digit = divmod(self.take(5), 16)
            value = value << 4 | digit
        return value

    def finished(self, operator: Waiting) -> bool:
        packet, end, count = operator
        if end is not None and self.at > end:
            raise self.error(packet, "holds more bits than its length says")
        if self.at != end and packet.number != count:
            return False
        if not packet.number:
            raise self.error(packet, "has no operands")
        if packet.kind > LITERAL and packet.number != 2:
            raise self.error(packet, "is a comparison, but does not have two operands")
        return True

    def error(self, packet: Packet, fault: str) -> InputError:
        return InputError(f"The packet at bit {packet.start + 1:,} {fault}.", self.line)
