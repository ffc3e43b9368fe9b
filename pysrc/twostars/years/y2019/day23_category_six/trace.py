"""Packets between the computers, and the values with which the NAT wakes them."""

from collections import deque
from collections.abc import Iterator
from math import cos, sin, tau

from twostars.frames import Dots, Line, Panel, Trace, path, series
from twostars.frames.stories import Ending, evolution

from ..intcode.reading import Program
from .network import COMPUTERS, NAT
from .solution import Packet, traffic

PLACES = {
    address: (round(sin(tau * address / COMPUTERS), 3), round(-cos(tau * address / COMPUTERS), 3))
    for address in range(COMPUTERS)
} | {NAT: (0.0, 0.0)}


def trace(program: Program, part: int) -> Trace:
    recent: deque[Packet] = deque(maxlen=12)
    wakings: list[tuple[int, int]] = []

    def packets() -> Iterator[Packet]:
        for packet in traffic(program):
            recent.append(packet)
            if packet.sender == NAT:
                wakings.append((len(wakings) + 1, packet.y))
            yield packet
            if part == 1 and packet.receiver == NAT:
                return

    def picture(packet: Packet) -> list[Panel]:
        *older, newest = ([PLACES[p.sender], PLACES[p.receiver]] for p in recent)
        lines = [Line(ends, "blue", "" if n else "earlier") for n, ends in enumerate(older)]
        lines.append(Line(newest, "hot", "this packet"))
        dots = [
            Dots([PLACES[address] for address in range(COMPUTERS)], "dim", "computers"),
            Dots([PLACES[NAT]], "gold", "the NAT"),
            Dots(newest, "hot", names=[str(packet.sender), str(packet.receiver)]),
        ]
        panels = [path("The network", lines, dots, bounds=(-1.1, -1.1, 1.1, 1.1), ruled=False)]
        if wakings:
            sent = [Line(wakings[-500:], "gold")], [Dots(wakings[-1:], "gold")]
            panels.append(series("What the NAT sends", *sent, axes=("waking", "Y")))
        return panels

    def caption(_: int, packet: Packet) -> str:
        who = "All are idle, so the NAT" if packet.sender == NAT else f"Computer {packet.sender}"
        return f"{who} sends X = {packet.x} and Y = {packet.y} to {packet.receiver}."

    def ending(packet: Packet) -> Ending:
        what = "The first packet for 255 has" if part == 1 else "Twice in a row, the NAT has sent"
        return f"{what} Y = {packet.y}.", packet.y

    return evolution(packets(), picture, caption, ending)
