from twostars.kernel import I64, kernel

from ..intcode.core import HALTED, STEPS, VALUE, WAITING, Fault, begin, give, hear, note, resume

EMPTY, WALL, BLOCK, PADDLE, BALL = range(5)
SCORE = -1, 0  # the place at which it is drawn


@kernel
def play(ram: I64, game: int, ball: int, paddle: int) -> tuple[bool, int, int]:
    """Notes each x, y and tile."""
    until = begin(ram)
    while ram[STEPS] < until:
        state = resume(ram, game)
        if state == HALTED:
            return True, ball, paddle
        if state == WAITING:
            give(ram, game, int(ball > paddle) - int(ball < paddle))
            continue
        x = ram[game + VALUE]
        y = hear(ram, game)
        tile = hear(ram, game)
        if x != SCORE[0] or y != SCORE[1]:
            if not EMPTY <= tile <= BALL:
                raise Fault("comes after a tile that is not one of 0 to 4")
            ball = x if tile == BALL else ball
            paddle = x if tile == PADDLE else paddle
        for value in (x, y, tile):
            note(ram, value)
    return False, ball, paddle
