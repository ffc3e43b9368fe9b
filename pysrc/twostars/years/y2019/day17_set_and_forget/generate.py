"""A scaffold laid along three random routines, and a camera and robot that check any others."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from random import Random

from twostars.lib.grids import Grid
from twostars.lib.points import NORTH, ORIGIN, Point, corners
from twostars.making import retry

from ..intcode.assembler import assemble
from ..intcode.reading import Program, written
from .solution import LONGEST, NAMES, Words, camera, fits, route

Move = tuple[int, int]  # quarter turns to the right, and steps
WIDEST = 64
ROBOT = r"""
    [332] = [330] + [331]; base stack; goto unpack
    show: k = 0
    shown: mark = view[k]; unless mark == 36 goto plain; mark = 35
    plain: write mark; k = k + 1; if k < area goto shown
    write 10; return
    line: limit = k + 21
    letter: read mark; lines[k] = mark; k = k + 1; if mark == 10 goto entered
    if k < limit goto letter
    say "\nThat line is too long.\n"; halt
    entered: k = limit; return
    unpack: mark = runs[i]; i = i + 1; count = runs[i]; i = i + 1
    fill: view[k] = mark; k = k + 1; count = count + -1; if count goto fill
    if k < area goto unpack
    call show; unless [332] goto wake; halt
    at 330; data 0 1 0

    wake: k = 0; say "Main:\n"; call line
    say "Function A:\n"; call line; say "Function B:\n"; call line; say "Function C:\n"; call line
    say "Continuous video feed?\n"; call line; write 10
    place = start; view[place] = 36; left = planks; dust = seed; i = -1
    main: i = i + 1; mark = lines[i]; if mark == 10 goto report; if mark == 44 goto main
    if mark < 65 goto puzzled; if 67 < mark goto puzzled
    j = mark + -64; j = j * 21
    word: mark = lines[j]; j = j + 1
    if mark == 44 goto walk; if mark == 10 goto walk; if mark == 82 goto right
    if mark == 76 goto anti; if mark < 48 goto puzzled; if 57 < mark goto puzzled
    count = count * 10; count = count + mark; count = count + -48; goto word
    anti: heading = heading + 2
    right: heading = heading + 1; if heading < 4 goto word; heading = heading + -4; goto word
    walk: if count goto step; if mark == 10 goto main; goto word
    step: count = count + -1; ahead = steps[heading]; place = place + ahead
    if place < 0 goto fallen; unless place < area goto fallen
    under = view[place]; if under == 36 goto walk; unless under == 35 goto fallen
    view[place] = 36; left = left + -1; dust = dust + place; goto walk
    report: mark = faces[heading]; view[place] = mark; call show
    if left goto stop; write dust
    stop: halt
    fallen: say "The robot has fallen off.\n"; halt
    puzzled: say "The robot does not understand that.\n"; halt
"""
LENGTH, LINES = 1_500, 5 * 21  # numbers in the program, and in the lines that it reads


def generate(rng: Random, size: int, rare: bool) -> str:
    view = retry(lambda: _view(rng, size), lambda made: not _can_overrun(made))
    text = "".join(f"{row}\n" for row in view.rows())
    runs = [number for mark, run in groupby(text) for number in (ord(mark), len(list(run)))]
    room = max(LENGTH, len(runs) + 1_000)
    program = assemble(
        ROBOT,
        LENGTH,
        area=len(text),
        start=text.index("^"),
        planks=text.count("#"),
        seed=rng.randint(1_000, 500_000),
        lines=room,
        view=room + LINES,
        stack=room + LINES + len(text),
        steps=view.sides,
        faces=b"^>v<",
        runs=runs,
    )
    return written(program)


def rarity(program: Program) -> str | None:
    if _can_overrun(camera(program)):
        return "three routines that spell the route, but only with a main routine that is too long"
    return None


def _can_overrun(view: Grid) -> bool:
    def calls(rest: Words, known: list[Words]) -> Iterator[int]:
        yield from [0] * (not rest)
        for routine in known:
            if rest[: len(routine)] == routine:
                yield from (1 + later for later in calls(rest[len(routine) :], known))
        if len(known) < len(NAMES):
            for length in range(2, min(len(rest), LONGEST // 2) + 1, 2):
                if fits(new := rest[:length]) and new not in known:
                    yield from (1 + later for later in calls(rest[length:], [*known, new]))

    return any(not fits(["A"] * count) for count in calls(route(view), []))


def _view(rng: Random, calls: int) -> Grid:
    cells = retry(lambda: _scaffold(rng, calls), bool, tries=20_000)
    low, high = corners(cells)
    blank = Grid.filled(high.x - low.x + 1, high.y - low.y + 1)
    return blank.painted({"#": [blank.cell(at - low) for at in cells], "^": [blank.cell(-low)]})


def _scaffold(rng: Random, calls: int) -> list[Point]:
    """The cells along a route that calls all three routines and crosses itself; else none."""
    moves = [(rng.choice([1, 3]), rng.randrange(4, 13, 2)) for _ in range(6)]
    routines = [rng.choices(moves, k=rng.randint(3, 4)) for _ in range(3)]
    way: list[Move] = []
    uses = [0, 0, 0]
    for _ in range(calls):
        by_need = sorted(range(3), key=lambda which: uses[which] + 2 * rng.random())
        chosen = next((which for which in by_need if _is_clear(way + routines[which])), None)
        if chosen is None:
            return []
        way += routines[chosen]
        uses[chosen] += 1
    cells = [ORIGIN]
    for end in _bends(way)[1:]:
        step = Point(*((b > a) - (b < a) for a, b in zip(cells[-1], end)))
        cells += [cells[-1] + step * n for n in range(1, end.distance(cells[-1]) + 1)]
    crosses = max(Counter(cells).values()) > 1
    return cells if crosses and all(uses) and len(set(map(tuple, routines))) == 3 else []


def _bends(way: list[Move]) -> list[Point]:
    bends, heading = [ORIGIN], NORTH
    for quarters, steps in way:
        heading = heading.turned(quarters)
        bends.append(bends[-1] + heading * steps)
    return bends


def _is_clear(way: list[Move]) -> bool:
    """It stays within bounds, and no bend or end lies on another stretch."""
    bends = _bends(way)
    low, high = corners(bends)
    passed = [
        (x, y)
        for (a, b), (c, d) in pairwise(bends)
        for x in range(min(a, c), max(a, c) + 1, 2)
        for y in range(min(b, d), max(b, d) + 1, 2)
    ]
    touches = sum(map(set(bends).__contains__, passed))
    return max(high - low) <= WIDEST and touches == 2 * len(way) and len(set(bends)) == len(bends)
