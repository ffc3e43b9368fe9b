from twostars.spec import mistake

from .solution import Pad, complexity, routes


@mistake(part=1)
def arm_crosses_the_gap(codes: list[str], *, robots: int) -> int:
    """You get this if an arm may pass over the empty corner of a keypad."""

    def any_route(pad: Pad, start: str, end: str) -> list[str]:
        return routes(tuple(row.replace(" ", "?") for row in pad), start, end)

    return complexity(codes, robots, any_route)


@mistake(part=1)
def always_across_first(codes: list[str], *, robots: int) -> int:
    """You get this if an arm always moves sideways first. Routes of one length can differ later."""
    return complexity(codes, robots, lambda pad, start, end: routes(pad, start, end)[:1])


@mistake(part=2)
def one_robot_short(codes: list[str], *, robots: int) -> int:
    """You get this if your own keypad is counted as one of the 25 that robots use."""
    return complexity(codes, max(0, robots - 1), routes)
