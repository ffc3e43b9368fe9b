from twostars.spec import mistake

from .packets import GREATER, LESS, Packet
from .solution import part2


@mistake(part=2)
def operands_reversed(packets: list[Packet]) -> int:
    """You get this if a comparison takes its operands backwards, as they come off a stack."""
    swapped = {GREATER: LESS, LESS: GREATER}
    return part2(
        [packet._replace(kind=swapped.get(packet.kind, packet.kind)) for packet in packets]
    )


@mistake(part=2)
def literals_cut_to_32_bits(packets: list[Packet]) -> int:
    """You get this if a literal is gathered in 32 bits. Some are longer."""
    return part2([packet._replace(number=packet.number % 2**32) for packet in packets])
