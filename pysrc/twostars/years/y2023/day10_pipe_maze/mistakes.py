from twostars.lib.grids import Grid
from twostars.lib.search import breadth_first, costs
from twostars.spec import mistake

from .solution import enclosed, main_loop


@mistake(part=2)
def only_ground_counts(field: Grid) -> int:
    """You get this if only ground is counted. Stray pipes inside the loop are enclosed too."""
    return sum(field[tile] == "." for tile in enclosed(field, main_loop(field)))


@mistake(part=2)
def no_squeezing(field: Grid) -> int:
    """You get this if a flood from outside cannot squeeze between pipes that lie side by side."""
    walled = field.painted({"#": main_loop(field)})
    free = walled.cells("|-LJ7F.")
    edge = [tile for tile in free if len(walled.around(tile)) < 4]
    return len(free) - len(costs(breadth_first(edge, lambda at: walled.around(at, "#"))))


@mistake(part=2)
def start_taken_for_the_wrong_pipe(field: Grid) -> int:
    """You get this if S is taken for the wrong pipe when a row's crossings are counted."""
    loop = main_loop(field)
    pipes, right = set(loop), set(enclosed(field, loop))
    beyond = set(range(loop[0], field.index("\n", loop[0]))) - pipes
    return len(right ^ beyond)
