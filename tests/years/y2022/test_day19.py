from math import prod

from tests.support import Trial


def minute_by_minute(costs, minutes):
    states = {((0, 0, 0, 0), (1, 0, 0, 0))}
    choices = [(None, (0, 0, 0)), *enumerate(costs)]
    for _ in range(minutes):
        states = {
            (
                tuple(held + rate - price for held, rate, price in zip(stock, robots, (*cost, 0))),
                tuple(rate + (kind == built) for kind, rate in enumerate(robots)),
            )
            for stock, robots in states
            for built, cost in choices
            if all(held >= price for held, price in zip(stock, cost))
        }
    return max(stock[3] for stock, _ in states)


TRIAL = Trial(
    part1=lambda every, minutes: sum(n * minute_by_minute(costs, minutes) for n, costs in every),
    part2=lambda every, minutes: prod(minute_by_minute(costs, minutes) for _, costs in every[:3]),
    sizes=(3, 4),
    params=lambda rng, part: {"minutes": rng.randint(8, 10)},
)
