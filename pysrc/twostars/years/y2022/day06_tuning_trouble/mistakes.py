from twostars.spec import mistake

from .solution import no_marker, part1


@mistake(part=1)
def start_of_the_marker(signal: str, *, length: int) -> int:
    """You get this if you give the place where the marker starts. Its own letters count too."""
    return part1(signal, length=length) - length


@mistake(part=2)
def starts_afresh(signal: str, *, length: int) -> int:
    """You get this if a repeat empties the window. The letters after the first copy may stay."""
    run = ""
    for end, letter in enumerate(signal, 1):
        run = letter if letter in run else run + letter
        if len(run) == length:
            return end
    raise no_marker(length)
