"""Probably a Fire Hazard: lights that no rectangle's edge parts always agree."""

from typing import NamedTuple

from twostars.kernel import I32, Memory
from twostars.progress import chunks
from twostars.text import Text

from .meta import ORDERS
from .strips import shine

SIDE = 1_000
CHANGES = {"turn on": 1, "turn off": -1, "toggle": 2}


class Order(NamedTuple):
    action: str
    x1: int
    y1: int
    x2: int
    y2: int

    @property
    def columns(self) -> range:
        return range(min(self.x1, self.x2), max(self.x1, self.x2) + 1)

    @property
    def rows(self) -> range:
        return range(min(self.y1, self.y2), max(self.y1, self.y2) + 1)


def parse(text: Text) -> list[Order]:
    ORDERS.check(len(text))
    corners = "{x1:natural},{y1:natural} through {x2:natural},{y2:natural}"
    orders = text.each("{action:turn on|turn off|toggle} " + corners, Order)
    text.check(orders, lambda order: max(order[1:]) < SIDE, f"corners from 0 to {SIDE - 1}")
    return orders


def part1(orders: list[Order]) -> int:
    return light(orders, dimmable=False)


def part2(orders: list[Order]) -> int:
    return light(orders, dimmable=True)


def light(orders: list[Order], dimmable: bool) -> int:
    boxes = [(CHANGES[order.action], order.columns, order.rows) for order in orders]
    xs = sorted({x for _, columns, _ in boxes for x in (columns.start, columns.stop)})
    ys = sorted({y for _, _, rows in boxes for y in (rows.start, rows.stop)})
    block = {x: index for index, x in enumerate(xs)}
    fields = [
        field
        for change, columns, rows in boxes
        for field in (change, block[columns.start], block[columns.stop], rows.start, rows.stop)
    ]
    with Memory() as memory:
        arrays = [memory.array(I32, values) for values in (fields, xs, ys, [0] * len(xs))]
        table, across, down, levels = arrays
        return sum(
            shine(table, across, down, levels, low, high, dimmable)
            for low, high in chunks(len(ys) - 1)
        )
