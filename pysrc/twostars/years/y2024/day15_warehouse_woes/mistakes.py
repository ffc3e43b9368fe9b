from twostars.lib.grids import Cell
from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import Plan, coordinates, load, moments, part1, widened


@mistake(part=1)
def first_line_of_moves_only(plan: Plan) -> int:
    """You get this if only the first line of moves is read. They go on over all the lines."""
    return part1(plan._replace(moves=plan.moves[:1_000]))


@mistake(part=2)
def measured_to_the_nearest_edge(plan: Plan) -> int:
    """You get this if a box is measured from the nearest side wall. It is always the left one."""
    wide = widened(plan)
    cells, _, _ = last(moments(wide, load))
    boxes = (wide.warehouse.point(cell) for cell, mark in enumerate(cells) if mark == "[")
    return sum(100 * y + min(x, wide.warehouse.width - 2 - x) for x, y in boxes)


@mistake(part=2)
def shared_box_moved_twice(plan: Plan) -> int:
    """You get this if a box that two boxes push at once is moved twice, which wipes it out."""

    def with_repeats(cells: list[str], robot: Cell, step: int) -> list[Cell]:
        moving = load(cells, robot, step)
        shared = [
            half
            for cell in moving
            if abs(step) > 1 and cells[cell] == "[" and cells[cell - step] == "]"
            if cell - step in moving and cell - step + 1 in moving and cells[cell - step + 1] == "["
            for half in (cell, cell + 1)
        ]
        return sorted(moving + shared, key=lambda cell: cell * step)

    wide = widened(plan)
    cells, _, _ = last(moments(wide, with_repeats))
    return coordinates(wide.warehouse, cells)
