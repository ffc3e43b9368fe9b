from twostars.spec import mistake

from .packets import Packet, difference


def _in_order(packets: list[Packet]) -> int:
    decided = map(difference, packets[::2], packets[1::2])
    return sum(number for number, (a, b) in enumerate(decided, 1) if a <= b)


@mistake(part=1)
def ten_read_as_two_digits(packets: list[Packet]) -> int:
    """You get this if packets are read a character at a time, so that 10 is a 1 and a 0."""
    return _in_order(
        [[d for n in packet for d in ([n] if n < 10 else map(int, str(n)))] for packet in packets]
    )


@mistake(part=1)
def brackets_dropped(packets: list[Packet]) -> int:
    """You get this if only the numbers are compared. Where a list ends matters too."""
    flat = [[token for token in packet if token >= 0] for packet in packets]
    return sum(number for number, (a, b) in enumerate(zip(flat[::2], flat[1::2]), 1) if a <= b)
