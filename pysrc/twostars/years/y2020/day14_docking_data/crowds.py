"""Counts the addresses of one cube that lie in none of a crowd of others.

That is counting the ways to satisfy a formula, for which nothing is quick in general. A problem is
a list of cubes and a weight: the number of its addresses. It is split on one bit at a time,
until few enough cubes are left for inclusion and exclusion.
"""

from collections.abc import Iterator

from twostars.errors import TooLarge
from twostars.kernel import I64, Memory, kernel
from twostars.progress import report

from .meta import STEPS

BITS = 36
EVERY_BIT = (1 << BITS) - 1
Cube = tuple[int, int]  # the bits that are fixed, and those of them that are 1
BATCH = 1_000_000  # steps: cubes looked at, and terms added up
SAMPLES, SLOW = 12, 30_000_000  # the cubes tried for a forecast, which is made after so many steps
OPENING = 2_000  # cubes sampled apart: the work may all be there, if they hide the rest
SHORT = 28  # inclusion and exclusion beats splitting for up to so many cubes,
MOST_PAIRS = 120  # of which so many pairs meet
GROUP = (1 << SHORT) - 1  # a bit for each; masking with it spares checks for overflow


class Census:
    """Holds what the counts of one program share: its cubes so far, and the steps taken."""

    def __init__(self, memory: Memory, program: list[Cube]):
        # Each problem on the stack has fewer bits than the one below, so BITS bounds the depth.
        self.cubes = memory.zeros(I64, 2 * (len(program) + BITS) * (BITS + 3))
        # The program's cubes end at stops[0], and each problem's follow, up to its own stop.
        self.stops, self.weights = memory.zeros(I64, BITS + 3), memory.zeros(I64, BITS + 3)
        self.table = memory.zeros(I64, max(BITS + 1, 3 * SHORT))  # scratch space
        self.program, self.known, self.steps = program, 0, 0

    def uncovered(self, cube: Cube, others: list[Cube]) -> int:
        count = 0
        for found, steps in self.batches(cube, others):
            turned_slow = self.steps < SLOW <= self.steps + steps
            if turned_slow and (hopeless(self.program[:OPENING]) or hopeless(self.program)):
                raise TooLarge(f"{STEPS} A sample of these writes shows that they need more.")
            count, self.steps = count + found, self.steps + steps
            if self.steps > STEPS.most:
                raise STEPS.error()
            report(self.steps, STEPS.most)
        return count

    def batches(self, cube: Cube, others: list[Cube]) -> Iterator[tuple[int, int]]:
        """The addresses found and steps taken. `others` must begin as in the call before."""
        for known in range(self.known, len(others)):
            put(self.cubes, 2 * known, *others[known])
        self.known, depth = len(others), 1
        begin(self.cubes, self.stops, self.weights, 2 * self.known, *cube)
        yield 0, self.known
        while depth:
            found, depth, steps = work(self.cubes, self.stops, self.weights, self.table, depth)
            yield found, steps


def hopeless(program: list[Cube]) -> bool:
    """Whether evenly spaced cubes show that the count would need one and a half times the limit.

    No sample counts for more than a quarter of that, so that a few odd cubes decide nothing.
    """
    if len(program) < 8 * SAMPLES:
        return False
    enough = max(2 * SLOW, 3 * STEPS.most * SAMPLES // (2 * len(program)))
    total = 0
    with Memory() as memory:
        census = Census(memory, program)
        for sample in range(SAMPLES):
            index = len(program) * (2 * sample + 1) // (2 * SAMPLES)
            stop = total + enough // 4
            for _, steps in census.batches(program[index], program[:index]):
                total = min(stop, total + steps)
                if total == stop:
                    break
            if total > enough:
                return True
    return False


@kernel
def put(cubes: I64, at: int, fixed: int, ones: int) -> None:
    cubes[at], cubes[at + 1] = fixed, ones


@kernel
def begin(cubes: I64, stops: I64, weights: I64, stop: int, fixed: int, ones: int) -> None:
    stops[0], stops[1] = stop, narrow(cubes, 0, stop, stop, fixed, ones)
    weights[1] = 1 << BITS - fixed.bit_count()


@kernel
def work(cubes: I64, stops: I64, weights: I64, table: I64, depth: int) -> tuple[int, int, int]:
    """Take a batch of steps. Return the addresses found, the stack's depth and the steps taken."""
    count = steps = 0
    while depth and steps < BATCH:
        start, stop, weight = stops[depth - 1], stops[depth], weights[depth]
        steps += 8 + 2 * max(0, stop - start)
        if stop <= start:
            count, depth = count + (weight if stop == start else 0), depth - 1
            continue
        used, shared, largest, fewest = 0, 0, start, BITS + 1
        for at in range(start, stop, 2):
            fixed = cubes[at]
            used, shared = used | fixed, shared | used & fixed
            if fixed.bit_count() < fewest:
                largest, fewest = at, fixed.bit_count()
        fixed, ones = cubes[largest], cubes[largest + 1]
        if fewest == 1:  # only the other half is left
            stops[depth] = narrow(cubes, start, stop, start, fixed, fixed ^ ones)
            weights[depth] = weight >> 1
        elif not fixed & shared:  # it takes the same share, whatever the others do
            stop = stops[depth] = stop - 2
            put(cubes, largest, cubes[stop], cubes[stop + 1])
            weights[depth] -= weight >> fewest
        elif stop - start <= 2 * SHORT and pair_up(cubes, start, stop, table) <= MOST_PAIRS:
            left, terms = alternate(cubes, start, stop, table)
            count += (weight >> used.bit_count()) * (left >> BITS - used.bit_count())
            steps, depth = steps + terms, depth - 1
        else:
            # Count the half with a bit set, and leave a cube behind that rules that half out.
            bit = busiest(cubes, start, stop, fixed, table)
            put(cubes, stop, bit, bit)
            stops[depth], depth = stop + 2, depth + 1
            stops[depth] = narrow(cubes, start, stop, stop + 2, bit, bit)
            weights[depth] = weight >> 1
    return count, depth, steps


@kernel
def narrow(cubes: I64, start: int, stop: int, to: int, fixed: int, ones: int) -> int:
    """Copy the cubes that meet one, less its fixed bits. Return their end; -1 if one hides it."""
    for at in range(start, stop, 2):
        its_fixed, its_ones = cubes[at], cubes[at + 1]
        clash, rest = (its_ones ^ ones) & its_fixed & fixed, its_fixed & ~fixed
        if not clash | rest:
            return -1
        cubes[to], cubes[to + 1] = rest, its_ones & rest
        to += 2 * (clash == 0)
    return to


@kernel
def pair_up(cubes: I64, start: int, stop: int, table: I64) -> int:
    """For each cube, note a bit for each earlier one that meets it. Return the number of pairs."""
    pairs = 0
    for at in range(start, stop, 2):
        fixed, ones, meeting = cubes[at], cubes[at + 1], 0
        for other in range(at - 2, start - 2, -2):
            clash = (cubes[other + 1] ^ ones) & cubes[other] & fixed
            meeting = (meeting & GROUP) << 1 | (clash == 0)
        table[(at - start) // 2] = meeting
        pairs += meeting.bit_count()
        if pairs > MOST_PAIRS:
            break
    return pairs


@kernel
def alternate(cubes: I64, start: int, stop: int, table: I64) -> tuple[int, int]:
    """All addresses less the covered ones, by inclusion and exclusion, and the number of terms.

    Cubes have a common part if each two of them meet. Such groups are listed depth first, with
    their stack in the table, after what `pair_up` has noted.
    """
    left, terms, top, sign = 1 << BITS, 0, SHORT, -1
    joining, fixed = (1 << (stop - start) // 2) - 1, 0
    while joining or top > SHORT:
        if not joining:
            top, sign = top - 2, -sign
            joining, fixed = table[top] & GROUP, table[top + 1] & EVERY_BIT
        else:
            index = joining.bit_length() - 1
            joining ^= 1 << index
            common = fixed | cubes[start + 2 * index] & EVERY_BIT
            left, terms = left + (sign << BITS >> common.bit_count()), terms + 1
            further = joining & table[index]
            if further:
                table[top], table[top + 1] = joining, fixed
                joining, fixed, top, sign = further, common, top + 2, -sign
    return left, terms


@kernel
def busiest(cubes: I64, start: int, stop: int, candidates: int, votes: I64) -> int:
    """The candidate bit that the most cubes fix, each counted by its size."""
    for place in range(BITS + 1):
        votes[place] = 0
    best = 0
    for at in range(start, stop, 2):
        fixed = cubes[at] & EVERY_BIT
        bits, size = fixed & candidates, 1 << (BITS - fixed.bit_count()) // 2
        while bits:
            place = bits.bit_length()
            bits ^= 1 << place - 1
            votes[place] += size
            if votes[place] > votes[best]:
                best = place
    return 1 << best - 1
