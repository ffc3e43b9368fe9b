from twostars.spec import mistake

from .solution import Notes, arrival, part2


@mistake(part=1)
def time_since_the_last_bus(notes: Notes) -> int:
    """You get this if the remainder is taken for the wait. It is the time since the bus left."""
    since, bus = min((arrival(notes) % bus, bus) for bus in notes.buses.values())
    return since * bus


@mistake(part=2)
def offsets_have_the_wrong_sign(notes: Notes) -> int:
    """You get this if each bus leaves its offset before the time, and not after it."""
    return part2(notes._replace(buses={-offset: bus for offset, bus in notes.buses.items()}))


@mistake(part=2)
def gaps_dropped(notes: Notes) -> int:
    """You get this if each x is dropped before the offsets are numbered."""
    return part2(notes._replace(buses=dict(enumerate(notes.buses.values()))))
