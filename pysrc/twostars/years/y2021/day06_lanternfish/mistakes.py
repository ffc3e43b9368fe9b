from twostars.spec import mistake

from .solution import part2


@mistake(part=2)
def overflows_32_bits(timers: list[int], *, days: int) -> int:
    """You get this if the counts are kept in signed 32-bit integers, which they outgrow."""
    return (part2(timers, days=days) + 2**31) % 2**32 - 2**31
