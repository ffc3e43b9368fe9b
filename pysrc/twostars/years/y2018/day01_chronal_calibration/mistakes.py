from twostars.spec import mistake

from .solution import Changes, part2


@mistake(part=2)
def start_not_seen(changes: Changes) -> int:
    """You get this if the starting frequency, 0, is not among those seen."""
    first, *others = changes
    return first + part2([*others, first])


@mistake(part=2)
def back_to_zero(changes: Changes) -> int:
    """You get this if the frequency goes back to 0 for each pass. It carries on."""
    return part2([*changes, changes[0] - sum(changes)])
