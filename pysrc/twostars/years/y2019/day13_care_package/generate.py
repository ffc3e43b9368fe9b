"""A game of bat and ball. It is played once, and the blocks that the ball never reaches go.

The ball bounces alike off any part of the paddle, so every way of winning gives the same game.
"""

from itertools import islice
from random import Random

from twostars.making import retry

from ..intcode.assembler import assemble
from ..intcode.reading import Program, written
from .player import BALL, BLOCK, EMPTY, PADDLE, WALL
from .solution import drawn, with_coins

GAME = """
    [385] = [380] + [379]; base end; goto draw
    broken: hit = screen[near]; unless hit == 2 goto intact
    screen[near] = 0; write nx; write ny; write 0
    worth = points[near]; score = score + worth; write -1; write 0; write score
    left = left + -1; unless left goto over
    intact: return
    probe: near = ny * width; near = near + nx; call broken; return

    draw: tile = screen[place]; write x; write y; write tile
    block = tile == 2; left = left + block; place = place + 1
    x = x + 1; if x < width goto draw
    x = 0; y = y + 1; if y < height goto draw
    if [385] goto over
    write -1; write 0; write 0
    paddle = middle; x = middle + -2; y = floor + -3; dx = 1; dy = 1; goto turn
    over: halt
    at 379; data 0 1 0 0 0 0 0

    turn: read tilt; goal = paddle + tilt
    unless tilt goto bounce; if goal < 1 goto bounce; edge = goal + 1
    if edge == width goto bounce
    write paddle; write floor; write 0; paddle = goal; write paddle; write floor; write 3
    bounce: nx = x + dx; ny = y; call probe; unless hit goto upright
    dx = dx * -1; goto bounce
    upright: nx = x; ny = y + dy; if ny == floor goto low
    call probe; if hit goto flip
    nx = x + dx; call probe; unless hit goto fly
    dx = dx * -1
    flip: dy = dy * -1; goto bounce
    low: gap = x - paddle; gap = gap * gap; if gap < 2 goto flip
    write -1; write 0; write 0; halt
    fly: write x; write y; write 0; x = nx; y = ny; write x; write y; write 4; goto turn
"""
DRAWS = 24  # for each cell of the screen, in the trial game


def generate(rng: Random, size: int, rare: bool) -> str:
    width, height = size, size // 3 + 9
    middle, floor = width // 2, height - 2
    points = rng.choices(range(1, 99), k=width * height)

    def game(blocks: set[tuple[int, int]]) -> Program:
        tiles = dict.fromkeys(blocks, BLOCK) | {
            (middle, floor): PADDLE,
            (middle - 2, floor - 3): BALL,
        }
        screen = [
            WALL if y == 0 or x in (0, width - 1) else tiles.get((x, y), EMPTY)
            for y in range(height)
            for x in range(width)
        ]
        sizes = {"width": width, "height": height, "middle": middle, "floor": floor}
        return assemble(GAME, screen=screen, points=points, **sizes)

    def reached() -> set[tuple[int, int]]:
        field = [(x, y) for y in range(2, floor - 4) for x in range(2, width - 2)]
        blocks = set(rng.sample(field, len(field) * 3 // 5))
        screen = dict(islice(drawn(with_coins(game(blocks))), DRAWS * width * height))
        return {place for place in blocks if screen[place] != BLOCK}

    return written(game(retry(reached, bool)))
