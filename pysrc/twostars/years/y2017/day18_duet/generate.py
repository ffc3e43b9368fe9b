"""Program 0 makes up some numbers, and the two pass them to and fro in a bubble sort."""

from random import Random
from string import ascii_lowercase

from twostars.making import lines
from twostars.years.y2017.tablet.loops import SORTING_PASS
from twostars.years.y2017.tablet.programs import Program, assembled

SOURCE = f"""
    set count 31; set held 1; mul spare 17; jgz spare spare;
    mul held 2; add count -1; jgz count -2; add held -1;
    set count {{size}}; set spare {{seed}};
    mul spare 8505; mod spare held; mul spare 129749; add spare 12345; mod spare held;
    set next spare; mod next 10000; snd next; add count -1; jgz count -9;
    jgz held 3; rcv next; jgz next -1;
    set flag 0; set count {{others}}; rcv held; {SORTING_PASS};
    snd held; jgz flag -16; jgz held -19
"""
ROLES = "held", "next", "flag", "count", "spare"


def generate(rng: Random, size: int, rare: bool) -> str:
    names = [*rng.sample(ascii_lowercase[:15], 4), "p"] if rare else list("abfip")
    return lines(_program(size, rng.randint(100, 999), names))


def rarity(program: Program) -> str | None:
    size, seed = (program[8].y, program[9].y) if len(program) > 9 else (None, None)
    if not isinstance(size, int) or not isinstance(seed, int) or size < 2 or seed < 0:
        return "a program of another form"
    return None if program == _program(size, seed, list("abfip")) else "a program of another form"


def _program(size: int, seed: int, names: list[str]) -> Program:
    source = SOURCE.format(size=size, others=size - 1, seed=seed)
    for role, name in zip(ROLES, names):
        source = source.replace(role, name)
    return assembled(source)
