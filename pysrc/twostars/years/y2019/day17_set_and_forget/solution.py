"""Set and Forget: the route is forced, and each new routine has to start where the others fail."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.grids import Cell, Grid
from twostars.lib.idioms import the
from twostars.text import Text

from ..intcode.machine import Computer, figure, outputs, printed, typed
from ..intcode.reading import Program, patched, read

ROBOT = "^>v<"
SCAFFOLD = "#" + ROBOT
NAMES, LONGEST = "ABC", 20  # of the routines; characters in a line
TURNS = {0: "", 1: "R", 3: "L", 2: "RR"}  # by quarters to the right
Words = list[str]


def parse(text: Text) -> Program:
    return read(text, day=17)


def part1(program: Program) -> int:
    view = camera(program)
    return sum(x * y for x, y in map(view.point, crossings(view)))


def part2(program: Program) -> int:
    return dust(program, *routines(route(camera(program))))


def camera(program: Program) -> Grid:
    rows = printed(outputs(program)).split()
    if len(set(map(len, rows))) != 1 or set("".join(rows)) - {*SCAFFOLD, ".", "X"}:
        raise NoAnswer("What the program prints is not a picture of a scaffold.")
    return Grid(rows)


def crossings(view: Grid) -> list[Cell]:
    return [at for at in view.cells(SCAFFOLD) if all(view[at + s] in SCAFFOLD for s in view.sides)]


def legs(view: Grid) -> Iterator[tuple[Words, range]]:
    """The turns before each straight stretch, and its cells."""
    at = the(view.cells(ROBOT), "The picture shows no robot.", "The picture shows several robots.")
    heading, unseen = ROBOT.index(view[at]), set(view.cells("#"))
    while unseen:
        ways = [turn for turn in TURNS if at + view.sides[(heading + turn) % 4] in unseen]
        if not ways:
            raise NoAnswer("Going straight on at every crossing does not cover this scaffold.")
        heading = (heading + ways[0]) % 4
        step = view.sides[heading]
        end = at + step
        while view[end] in SCAFFOLD:
            end += step
        stretch = range(at + step, end, step)
        yield list(TURNS[ways[0]]), stretch
        unseen.difference_update(stretch)
        at = stretch[-1]


def route(view: Grid) -> Words:
    return [word for turns, stretch in legs(view) for word in [*turns, str(len(stretch))]]


def routines(words: Words) -> tuple[Words, list[Words]]:
    """The main routine, and those that it calls."""
    for found in folded(words, [], []):
        return found
    raise NoAnswer("No three routines spell the route that goes straight on at every crossing.")


def folded(rest: Words, main: Words, known: list[Words]) -> Iterator[tuple[Words, list[Words]]]:
    if not rest:
        yield main, known
    elif fits([*main, "A"]):
        for name, routine in zip(NAMES, known):
            if rest[: len(routine)] == routine:
                yield from folded(rest[len(routine) :], [*main, name], known)
        if len(known) < len(NAMES):
            for length in range(min(len(rest), LONGEST // 2), 0, -1):
                if fits(new := rest[:length]):
                    yield from folded(rest[length:], [*main, NAMES[len(known)]], [*known, new])


def fits(words: Words) -> bool:
    return len(",".join(words)) <= LONGEST


def dust(program: Program, main: Words, called: list[Words]) -> int:
    spare = [["L"]] * (len(NAMES) - len(called))
    lines = [*map(",".join, [main, *called, *spare]), "n"]
    with Computer(150_000) as computer:
        collected = figure(computer.load(patched(program, {0: 2})).finish(typed(lines)))
    if collected is None:
        raise NoAnswer("The robot follows the route, but reports no dust.")
    return collected
