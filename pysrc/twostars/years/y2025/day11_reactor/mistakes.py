from twostars.spec import mistake

from .solution import ROUTES, Rack, counts, paths


@mistake(part=2)
def either_stop_will_do(rack: Rack) -> int:
    """You get this if a path counts when it passes either of the two devices. It needs both."""
    return sum(dict(counts(rack, *ROUTES[2]))["svr"][1:])


@mistake(part=2)
def stops_in_the_order_named(rack: Rack) -> int:
    """You get this if “dac” has to come before “fft”. They may come in either order."""
    return paths(rack, *ROUTES[2]) if paths(rack, "dac", ("fft",)) else 0
