"""On black, an ant that flips each panel and turns by what it saw earlier. On white, a printer."""

from itertools import pairwise
from random import Random

from twostars.lib.letters import FONTS
from twostars.lib.points import NORTH, Point

from ..intcode.assembler import assemble
from ..intcode.reading import written

LETTERS = "ABCEFGHJKLPRUZ"
PAINTER = """
    read [8]; if [8] goto sign; goto ant; data 0 0 0
    ant: write 1; write 0
    wander: unless [moves] goto done
    read seen; colour = 1 - seen; write colour
    before = history[k]; history[k] = seen; turn = seen == before; write turn
    k = k + 1; wraps = k < 10; k = k * wraps; [moves] = [moves] + -1; goto wander
    sign: k = 0
    letter: stroke = strokes[k]; if stroke < 0 goto done
    unless k goto shown; read seen
    shown: colour = 1 < stroke; write colour
    turn = colour * -2; turn = turn + stroke; write turn; k = k + 1; goto letter
    done: halt
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    letters = [FONTS[6][letter] for letter in rng.choices(LETTERS, k=8)]
    rows = ["." + ".".join(pieces) + "..." for pieces in zip(*letters)]
    route = _zigzag()
    headings = [NORTH, *(b - a for a, b in pairwise(route))]
    strokes = [
        2 * (rows[y][x] == "#") + (old.turned(1) == new)
        for (x, y), (old, new) in zip(route, pairwise(headings))
    ]
    source = PAINTER + f"moves: data {size - 1}"
    history = rng.choices([0, 1], k=10)
    return written(assemble(source, 650, history=history, strokes=[*strokes, -1]))


def _zigzag() -> list[Point]:
    """Over three bands of two rows, with a turn at every step."""
    band = [(x, y) for x in range(1, 42) for y in ((0, 1) if x % 2 else (1, 0))]
    back = [(42 - x, y + 2) for x, y in band]
    last = [(x, y + 4) for x, y in band]
    return [Point(*at) for at in [(0, 0), *band, (42, 1), (42, 2), *back, (0, 3), (0, 4), *last]]
