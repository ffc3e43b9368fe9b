from twostars.spec import mistake

from .solution import Target, hits, peak


@mistake(part=1)
def one_too_fast(target: Target) -> int:
    """You get this if the upward speed is taken to be the target's depth. On its way down, the
    probe leaves height 0 faster than it was launched."""
    return peak(-target.bottom)


@mistake(part=2)
def never_aims_down(target: Target) -> int:
    """You get this if no shot is aimed downwards."""
    return sum(span.size for speed, spans in hits(target).items() if speed >= 0 for span in spans)
