from copy import deepcopy

from twostars.lib.grids import OUTSIDE, Grid
from twostars.lib.points import EAST, EIGHT, HEADINGS, NORTH, SOUTH, Point, corners

GRID = Grid(["abc", "d^]"])


def test_points_add_scale_and_turn():
    assert Point(1, 2) + 3 * EAST - NORTH * 2 == (4, 4)
    assert (NORTH.turned(1), EAST.turned(-1), -NORTH, HEADINGS["v"]) == (EAST, NORTH, SOUTH, SOUTH)
    assert Point(-1, 2).distance((2, 3)) == 4
    assert corners([(1, 5), (3, 2)]) == ((1, 2), (3, 5))


def test_a_step_from_any_cell_lands_where_the_point_does_or_outside():
    for cell in GRID.cells():
        for step, near in zip(GRID.eight, GRID.point(cell).around(EIGHT)):
            assert cell + step >= 0
            assert GRID[cell + step] == (
                GRID.rows()[near.y][near.x] if GRID.holds(near) else OUTSIDE
            )
            assert cell + step == GRID.cell(near)


def test_cells_neighbours_and_copies():
    assert [GRID.point(cell) for cell in GRID.cells("]^")] == [(1, 1), (2, 1)]
    assert [GRID[cell] for cell in GRID.around(GRID.find("b"), but="a")] == ["c", "^"]
    assert GRID.painted({"#": GRID.cells("ab"), "x": GRID.cells("b")}).rows() == ["#xc", "d^]"]
    assert (deepcopy(GRID), deepcopy(GRID).width) == (GRID, 3)
    assert [GRID.counts_around("ab]")[cell] for cell in GRID.cells()] == [1, 2, 2, 2, 3, 1]
    assert GRID.turned().rows() == ["da", "^b", "]c"]
    assert len(set(GRID.orientations())) == 8
