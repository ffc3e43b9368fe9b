"""A tree in which every division is exact, both with your given number and with the answer."""

from collections import Counter
from random import Random

from twostars.making import lines, names

from .formulas import UNKNOWN
from .solution import OPERATIONS, ROOT, YOU, Jobs, yells

LARGEST = 10**14


def generate(rng: Random, size: int, rare: bool) -> str:
    spare = iter(names(rng, 2 * size + 400, 4, but=[ROOT, YOU]))
    steps = min(70, 2 + size // 8)
    jobs: dict[str, object] = {}

    def monkey(job: object) -> str:
        jobs[name := next(spare)] = job
        return name

    def constant(value: int, monkeys: int) -> str:
        if monkeys < 3 and value < 5_000:
            return monkey(value)
        k = rng.randint(2, 19)
        ways = [(value + -value % k, "-", -value % k)] * bool(value % k)
        ways += [(value - value % k, "+", value % k)] * bool(value > k and value % k)
        ways += [(value * k, "/", k)] * (value < 5_000)
        a, sign, b = (value // k, "*", k) if value % k == 0 else rng.choice(ways)
        if monkeys < 3 and sign != "*":
            return monkey(f"{monkey(f'{constant(a // k, 0)} * {monkey(k)}')} {sign} {monkey(b)}")
        part = rng.randint(0, max(0, monkeys))
        return monkey(f"{constant(a, part)} {sign} {constant(b, monkeys - part - 1)}")

    given = jobs[YOU] = rng.randint(1, 4_999)
    wanted = given + 360 * rng.randint(1, 10 ** min(10, size // 5))
    top, share = YOU, size // (steps + 1)
    for step in range(steps):
        k, other = rng.randint(2, 6), rng.randint(1, 999)
        if step == steps // 2:
            sign, other = "-", max(given, wanted) + other
            top = monkey(f"{constant(other, share)} - {top}")
            given, wanted = other - given, other - wanted
            continue
        if given % k == wanted % k == 0:
            sign, other = "/", k
        elif rng.random() < 0.3 and k * max(given, wanted) < LARGEST:
            sign, other = "*", k
        else:
            sign = rng.choice("+-") if other < min(given, wanted) else "+"
        pair = [top, constant(other, share)]
        top = monkey(f" {sign} ".join(rng.sample(pair, 2) if sign in "+*" else pair))
        given, wanted = OPERATIONS[sign](given, other), OPERATIONS[sign](wanted, other)
    sides = [top, constant(wanted, share)]
    jobs[ROOT] = " + ".join(sides[::-1] if rare else sides)
    return lines(f"{name}: {job}" for name, job in rng.sample(list(jobs.items()), len(jobs)))


def rarity(jobs: Jobs) -> str | None:
    sums = [job for job in jobs.values() if isinstance(job, tuple)]
    if max(Counter(name for job in sums for name in job[::2]).values(), default=0) > 1:
        return "a monkey that is waited for twice"
    heard, root = dict(yells(jobs, {YOU: UNKNOWN})), jobs[ROOT]
    unknown = {name for name, yell in heard.items() if not isinstance(yell, int)}
    if any(sign == "/" and divisor in unknown for _, sign, divisor in sums):
        return "a division by something that depends on your number"
    if isinstance(root, int) or root[0] not in unknown:
        return "a root whose first number does not depend on yours"
    return None
