from twostars.spec import mistake

from .solution import Cave, part1, plan


@mistake(part=2)
def elephant_gets_the_leftovers(cave: Cave, *, minutes: int) -> int:
    """You get this if you take your own best route and leave the elephant the other valves."""
    pressure, (order,) = plan(cave, minutes, together=False)
    rest = cave._replace(flows=cave.flows | dict.fromkeys(order, 0))
    return pressure + part1(rest, minutes=minutes)
