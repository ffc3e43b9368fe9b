from itertools import pairwise

from twostars.kernel import I32, U8, Memory, kernel
from twostars.lib.grids import Grid
from twostars.progress import tracked
from twostars.spec import mistake

from .leaps import BORDER, CRATE, traps
from .solution import patrol, trials


@mistake(part=2)
def placed_behind_her_back(lab: Grid) -> int:
    """You get this if an obstruction is tried in front of the guard on a cell that she has crossed
    before. It would have been there all along, and turned her then."""
    steps = [(cell, *pose) for pose, (cell, _) in pairwise(patrol(lab)) if cell != pose[0]]
    return len(set(traps(lab, steps)) - {lab.find("^")})


@mistake(part=2)
def turns_and_steps_at_once(lab: Grid) -> int:
    """You get this if the guard steps straight after a turn, without looking again. In a corner
    she has to turn twice."""
    with Memory() as memory:
        cells, steps = memory.array(U8, lab.encode()), memory.array(I32, lab.sides)
        stamps = memory.zeros(I32, 4 * len(lab))
        start = lab.find("^")
        return sum(_ploughs(cells, steps, stamps, start, t[0]) for t in tracked(trials(lab)))


@kernel
def _ploughs(cells: U8, steps: I32, stamps: I32, at: int, obstruction: int) -> bool:
    heading = 0
    while cells[at] != BORDER:
        ahead = at + steps[heading]
        if cells[ahead] == CRATE or ahead == obstruction:
            if stamps[4 * at + heading] == obstruction:
                return True
            stamps[4 * at + heading] = obstruction
            heading = (heading + 1) & 3
        at += steps[heading]
    return False
