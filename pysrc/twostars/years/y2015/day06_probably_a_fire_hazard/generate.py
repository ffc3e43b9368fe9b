"""Rectangles that overlap. A short list keeps to one corner of the grid."""

from random import Random

from twostars.making import lines

from .solution import CHANGES, SIDE, Order


def generate(rng: Random, size: int, rare: bool) -> str:
    side = SIDE if size > 30 else 4 + 2 * size

    def order(action: str) -> str:
        pairs = [rng.choices(range(side), k=2) for _ in "xy"]
        (x1, x2), (y1, y2) = pairs if rare else map(sorted, pairs)
        return f"{action} {x1},{y1} through {x2},{y2}"

    return lines(map(order, rng.choices(list(CHANGES), k=size)))


def rarity(orders: list[Order]) -> str | None:
    usual = all(order.x1 <= order.x2 and order.y1 <= order.y2 for order in orders)
    return None if usual else "a rectangle whose first corner is not its top left"
