from twostars.spec import mistake

from .solution import SPIN, Move, lined_up, part1, part2, power, split


@mistake(part=1)
def spins_backwards(moves: list[Move], *, programs: int) -> str:
    """You get this if a spin takes programs from the front to the end, not the other way."""
    turned = [m._replace(a=programs - m.a) if m.kind == SPIN else m for m in moves]
    return part1(turned, programs=programs)


@mistake(part=2)
def one_permutation(moves: list[Move], *, programs: int, dances: int) -> str:
    """You get this if part 1's result is repeated as a shuffle of places. Partners go by name."""
    places, names = split(moves, programs)
    return lined_up(power([names[program] for program in places], dances), sorted(names))


@mistake(part=2)
def one_dance_more(moves: list[Move], *, programs: int, dances: int) -> str:
    """You get this if you dance once too often: part 1's dance is one of the billion."""
    return part2(moves, programs=programs, dances=dances + 1)


@mistake(part=2)
def one_dance_fewer(moves: list[Move], *, programs: int, dances: int) -> str:
    """You get this if you dance once too seldom, as when the starting line counts as a dance."""
    return part2(moves, programs=programs, dances=dances - 1)
