"""Flawed Frequency Transmission: past the middle, a phase only sums each digit's followers."""

from twostars.errors import NoAnswer
from twostars.text import Text

from .meta import DIGITS
from .phases import transformed

SHOWN = 8  # digits in an answer


def parse(text: Text) -> bytes:
    digits = text.characters("0123456789")
    if len(digits) < SHOWN:
        raise text.expected(0, "a signal of at least eight digits")
    return bytes(map(int, digits))


def part1(signal: bytes, *, phases: int) -> str:
    return written(transformed(signal, 0, phases))


def part2(signal: bytes, *, phases: int, repeats: int) -> str:
    offset, tail = from_offset(signal, repeats)
    if is_past_middle(offset, tail):
        return written(summed(tail, phases))
    return written(transformed(tail, offset, phases))


def written(digits: bytes) -> str:
    return "".join(map(str, digits[:SHOWN]))


def offset_of(signal: bytes) -> int:
    return int(written(signal[:7]))


def from_offset(signal: bytes, repeats: int) -> tuple[int, bytes]:
    """The offset, and the repeated signal from there on."""
    offset, length = offset_of(signal), len(signal) * repeats
    if offset + SHOWN > length:
        raise NoAnswer(f"The offset, {offset:,}, leaves no message in {length:,} digits.")
    DIGITS.check(length - offset)
    copies, rest = divmod(offset, len(signal))
    return offset, signal[rest:] + signal * (repeats - copies - 1)


def is_past_middle(offset: int, tail: bytes) -> bool:
    """Whether the pattern's first run of ones reaches the end."""
    return len(tail) <= offset + 1


def summed(tail: bytes, phases: int) -> bytes:
    """The first digits after so many rounds of suffix sums, from their remainders by 2 and 5."""
    twos, fives = (_remainders(tail, phases, prime) for prime in (2, 5))
    return bytes((5 * two + 6 * five) % 10 for two, five in zip(twos, fives))


def _remainders(tail: bytes, phases: int, prime: int) -> list[int]:
    """Modulo a prime, p^k rounds sum every p^k-th digit. Differences undo the rounds too many."""
    stride = 1
    while stride < phases:
        stride *= prime
    totals, weight, extra = [0] * SHOWN, 1, stride - phases
    for shift in range(extra + 1):
        if factor := weight % prime:
            totals = [t + factor * sum(tail[i + shift :: stride]) for i, t in enumerate(totals)]
        weight = -weight * (extra - shift) // (shift + 1)
    return [total % prime for total in totals]
