"""Commands of one digit, which never take the submarine above the surface."""

from random import Random

from twostars.making import lines

from .solution import Course, voyage


def generate(rng: Random, size: int, rare: bool) -> str:
    course, aim = [], 0
    for _ in range(size):
        units = rng.randint(1, 30 if rare else 9)
        command = rng.choice(["forward", "down"] * 2 + ["up"] * (rare or units <= aim))
        aim += {"down": units, "up": -units}.get(command, 0)
        course.append(f"{command} {units}")
    return lines(course)


def rarity(course: Course) -> str | None:
    if any(units > 9 for _, units in course):
        return "a number of several digits"
    return "a rise above the surface" if any(now.depth < 0 for now in voyage(course)) else None
