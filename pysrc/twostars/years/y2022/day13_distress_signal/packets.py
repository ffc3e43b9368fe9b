"""A packet as its brackets and numbers in a row, so that no depth needs recursion."""

import re
from itertools import accumulate

from twostars.text import Text

Packet = list[int]
OPEN, CLOSE = -1, -2

_BRACKETS = {"[": OPEN, "]": CLOSE}
_DEEPER = {OPEN: 1, CLOSE: -1}
_ITEM = r"(?:\[ ?)*(?:\d++|\[ ?\])(?: ?\])*"
_FORM = rf"(?=\[)({_ITEM}(?: ?, ?{_ITEM})*)"
_TOKEN = re.compile(r"\d+|[\[\]]")


def read_packet(text: Text, index: int) -> Packet:
    (line,) = text.match(index, _FORM, "a packet like “[1,[],[2,3]]”")
    packet = [_BRACKETS.get(token) or int(token) for token in _TOKEN.findall(line)]
    *inner, final = accumulate([_DEEPER.get(token, 0) for token in packet])
    if final or 0 in inner:
        raise text.expected(index, "one list, with brackets that pair up")
    return packet


def written(packet: Packet) -> str:
    words = ({OPEN: "[", CLOSE: "]"}.get(token) or str(token) for token in packet)
    return ",".join(words).replace("[,", "[").replace(",]", "]")


def difference(left: Packet, right: Packet) -> tuple[int, int]:
    """The tokens that decide the order, which is theirs: CLOSE is below every other.

    They are equal if the packets are.
    """
    lefts, rights = left[::-1], right[::-1]
    while lefts:
        a, b = lefts.pop(), rights.pop()
        if a == OPEN and b >= 0:
            rights += [CLOSE, b]
        elif b == OPEN and a >= 0:
            lefts += [CLOSE, a]
        elif a != b:
            return a, b
    return CLOSE, CLOSE
