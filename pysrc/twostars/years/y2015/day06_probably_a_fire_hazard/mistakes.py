from twostars.spec import mistake

from .solution import CHANGES, Order, part1, part2


@mistake(part=1)
def far_edges_left_out(orders: list[Order]) -> int:
    """You get this if a rectangle stops short of its second corner. Both corners belong to it."""
    wide = [order for order in orders if order.x1 < order.x2 and order.y1 < order.y2]
    return part1([o._replace(x2=o.x2 - 1, y2=o.y2 - 1) for o in wide]) if wide else 0


@mistake(part=2)
def brightness_below_zero(orders: list[Order]) -> int:
    """You get this if a light that is already dark can be turned down further."""
    return sum(CHANGES[order.action] * len(order.columns) * len(order.rows) for order in orders)


@mistake(part=2)
def toggle_adds_one(orders: list[Order]) -> int:
    """You get this if a toggle adds 1 to the brightness. It adds 2."""
    return part2([o._replace(action="turn on") if o.action == "toggle" else o for o in orders])
