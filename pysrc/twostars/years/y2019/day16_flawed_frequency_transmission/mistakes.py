from twostars.spec import mistake

from .solution import from_offset, part1, summed, written


@mistake(part=1)
def one_phase_short(signal: bytes, *, phases: int) -> str:
    """You get this if the signal goes through one phase too few."""
    return part1(signal, phases=max(0, phases - 1))


@mistake(part=2)
def offset_counted_from_one(signal: bytes, *, phases: int, repeats: int) -> str:
    """You get this if the message starts a digit early. The offset is how many digits to skip."""
    offset, tail = from_offset(signal, repeats)
    return written(summed(bytes([signal[(offset - 1) % len(signal)]]) + tail, phases))


@mistake(part=2)
def suffix_sums_anywhere(signal: bytes, *, phases: int, repeats: int) -> str:
    """You get this if you sum from the end, although this offset lies before the middle."""
    return written(summed(from_offset(signal, repeats)[1], phases))
