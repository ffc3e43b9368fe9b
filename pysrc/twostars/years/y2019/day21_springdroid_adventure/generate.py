"""A springscript interpreter, and stretches of hull that all the well-known scripts get across."""

from collections.abc import Callable
from functools import cache
from itertools import product
from random import Random

from ..intcode.assembler import assemble
from ..intcode.reading import written
from .scripts import Ground, Rule, crosses

Jumps = Callable[[Ground], bool]
RUNNERS: tuple[Jumps, ...] = (
    Rule(("B", "C"), ("E", "H")).jumps,
    Rule(("B", "C"), ("H",)).jumps,
    lambda g: not (g["A"] and g["B"] and g["C"]) and g["D"] and (g["E"] or g["H"]),
    lambda g: not g["A"] or (g["D"] and (not g["B"] or (not g["C"] and g["H"]))),
    lambda g: (
        not (g["A"] and g["B"] and g["C"])
        and g["D"]
        and (g["H"] or (g["E"] and (g["F"] or g["I"])))
    ),
)
WALKERS: tuple[Jumps, ...] = (*RUNNERS, Rule(("B", "C"), ()).jumps, Rule(("C",), ()).jumps)
WALKED = 7  # stretches at most

# Registers lie at their letters' codes. An instruction is its first letter and two registers.
DROID = r"""
    base end; text = end + 50; script = end + 150; register = end + 250
    say "Input instructions:\n"
    line: k = 0
    letter: read mark; text[k] = mark; k = k + 1; if 12 < k goto invalid
    unless mark == 10 goto letter
    verb = text[0]; if verb == 87 goto walking; if verb == 82 goto running
    if k < 7 goto invalid; if size == 45 goto full
    k = k + -4; from = text[k]; k = k + 2; into = text[k]
    if from < 65 goto invalid; if from == 84 goto target; if 74 < from goto invalid
    if from < 69 goto target; if from == 74 goto target; far = 1
    target: if into == 74 goto store; unless into == 84 goto invalid
    store: script[size] = verb; size = size + 1; script[size] = from; size = size + 1
    script[size] = into; size = size + 1; goto line
    invalid: say "\nInvalid instruction.\n"; halt
    full: say "\nOut of memory: 15 instructions at most.\n"; halt
    walking: if far goto invalid; say "\nWalking...\n\n"; count = walked; sight = 4; goto stretch
    running: say "\nRunning...\n\n"; count = every; sight = 9

    stretch: if done == count goto across
    k = order[done]; hull = k * 17; hull = hull + hulls; done = done + 1; x = 0
    stand: unless x < 17 goto crossed; mark = hull[x]; unless mark goto fallen
    k = 0
    sense: k = k + 1; ahead = x + k; mark = 1; unless ahead < 17 goto sensed; mark = hull[ahead]
    sensed: from = k + 64; register[from] = mark; if k < sight goto sense
    register[74] = 0; register[84] = 0; k = 0
    obey: if k == size goto move
    verb = script[k]; k = k + 1; from = script[k]; k = k + 1; into = script[k]; k = k + 1
    a = register[from]; b = register[into]; if verb == 65 goto both; if verb == 79 goto either
    b = a == 0; goto keep
    both: b = a * b; goto keep
    either: b = a + b; b = 0 < b
    keep: register[into] = b; goto obey
    move: jump = register[74]; jump = jump * 3; x = x + jump; x = x + 1; goto stand
    crossed: worth = hull * done; damage = damage + worth; goto stretch
    across: damage = damage + seed; write damage; halt

    fallen: say "\nDidn't make it across:\n\n"; fall = x; x = -1
    say ".................\n.................\n@................\n"; call ground; x = fall
    say ".................\n.................\n.................\n"; call ground; halt
    ground: k = 0
    tile: mark = hull[k]; mark = mark * -11; mark = mark + 46; unless k == x goto put; mark = 64
    put: write mark; k = k + 1; if k < 17 goto tile
    write 10; write 10; return
"""
LENGTH, KINDS = 2_050, 36  # numbers in a real program, and different stretches that fit in those


def generate(rng: Random, size: int, rare: bool) -> str:
    walks = rng.sample(_hulls(WALKERS, 4), min(size, WALKED))
    hulls = walks + rng.sample(_hulls(RUNNERS, 9), min(size, KINDS - WALKED))
    order = [*range(len(hulls)), *rng.choices(range(len(hulls)), k=max(0, size - len(hulls)))]
    program = assemble(
        DROID,
        LENGTH,
        walked=len(walks),
        every=len(order),
        seed=rng.randint(19_000_000, 20_000_000),
        order=order,
        hulls=[int(mark == "#") for hull in hulls for mark in hull],
    )
    return written(program)


@cache
def _hulls(scripts: tuple[Jumps, ...], span: int) -> list[str]:
    """Those whose holes lie within a span."""
    hulls = ("#####." + "".join(marks) for marks in product("#.", repeat=span - 1))
    padded = (hull.ljust(17, "#") for hull in hulls)
    return [hull for hull in padded if all(crosses(script, hull) for script in scripts)]
