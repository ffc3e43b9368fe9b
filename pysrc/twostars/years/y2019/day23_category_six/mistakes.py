from twostars.spec import mistake

from ..intcode.reading import Program
from .network import NAT
from .solution import traffic


@mistake(part=1)
def x_for_y(program: Program) -> int:
    """You get this if you take the packet's X, and not its Y."""
    return next(packet.x for packet in traffic(program) if packet.receiver == NAT)
