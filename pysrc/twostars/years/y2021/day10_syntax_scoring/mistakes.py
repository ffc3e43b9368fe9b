from statistics import median_high

from twostars.spec import mistake

from .solution import completions, score


@mistake(part=2)
def outermost_closed_first(lines: list[str]) -> int:
    """You get this if the open chunks are closed oldest first. The latest has to close first."""
    return median_high(score(owed[::-1]) for owed in completions(lines))


@mistake(part=2)
def overflows_32_bits(lines: list[str]) -> int:
    """You get this if the scores are kept in signed 32-bit integers, which they outgrow."""
    return median_high((score(owed) + 2**31) % 2**32 - 2**31 for owed in completions(lines))
