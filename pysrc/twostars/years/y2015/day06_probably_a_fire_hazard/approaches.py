from collections.abc import Callable
from functools import partial

from twostars.progress import report
from twostars.spec import Approach

from .solution import Order

EFFECTS: dict[int, dict[str, Callable[[int], int]]] = {
    1: {"turn on": lambda _: 1, "turn off": lambda _: 0, "toggle": lambda level: 1 - level},
    2: {
        "turn on": lambda level: level + 1,
        "turn off": lambda level: max(0, level - 1),
        "toggle": lambda level: level + 2,
    },
}


def every_light(part: int, orders: list[Order]) -> int:
    width = max(order.columns.stop for order in orders)
    lights = [[0] * width for _ in range(max(order.rows.stop for order in orders))]
    done, work = 0, sum(len(order.columns) * len(order.rows) for order in orders)
    for order in orders:
        effect, columns = EFFECTS[part][order.action], order.columns
        for y in order.rows:
            for x in columns:
                lights[y][x] = effect(lights[y][x])
            done += len(columns)
            if y % 100 == 0:
                report(done, work)
        report(done, work)
    return sum(map(sum, lights))


APPROACHES = (
    Approach(
        "every-light",
        "Every light",
        "O(n × side²)",
        "Keeps a million numbers, and visits each one that an instruction covers.",
        partial(every_light, 1),
        partial(every_light, 2),
    ),
)
