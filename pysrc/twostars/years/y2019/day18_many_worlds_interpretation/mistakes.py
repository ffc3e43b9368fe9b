from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.spec import mistake

from .approaches import all_keys, new_keys
from .routes import KEYS
from .search import LOCKED
from .solution import divided, undivided


@mistake(part=1)
def nearest_key_first(vault: Grid) -> int:
    """You get this if you always fetch the nearest key. A farther one first can save steps."""
    return _greedy(undivided(vault))


@mistake(part=2)
def nearest_key_of_any_robot(vault: Grid) -> int:
    """You get this if the robot that is nearest to a key always fetches it."""
    return _greedy(divided(vault))


def _greedy(vault: Grid) -> int:
    robots, held, total = vault.cells("@"), 0, 0
    while held != all_keys(vault):
        moves = [
            (s.cost, n, s.state) for n, at in enumerate(robots) for s in new_keys(vault, at, held)
        ]
        if not moves:
            raise NoAnswer(LOCKED)
        steps, robot, robots[robot] = min(moves)
        held, total = held | KEYS[vault[robots[robot]]], total + steps
    return total
