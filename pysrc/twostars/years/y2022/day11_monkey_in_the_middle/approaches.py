from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.spec import Approach

from .monkeys import Monkey
from .solution import RELIEF, business, safe_modulus

Game = tuple[list[list[int]], list[int]]  # what each monkey holds, and how much it has inspected


def play(monkeys: list[Monkey], rounds: int, relief: int, modulus: int) -> Iterator[Game]:
    """The game at first and after each round, in lists that change."""
    held, counts = [list(monkey.items) for monkey in monkeys], [0] * len(monkeys)
    yield held, counts
    for _ in tracked(range(rounds)):
        for number, monkey in enumerate(monkeys):
            for worry in held[number]:
                worry = monkey.inspected(worry) // relief % modulus
                held[monkey.target(worry)].append(worry)
            counts[number] += len(held[number])
            held[number] = []
        yield held, counts


def every_round(monkeys: list[Monkey], *, rounds: int) -> int:
    modulus = safe_modulus(monkeys, rounds, RELIEF[2])
    return business(last(play(monkeys, rounds, RELIEF[2], modulus))[1])


APPROACHES = (
    Approach(
        "every-round",
        "Play every round",
        "O(items × rounds)",
        "Makes every throw, with worries kept small by the divisors' common multiple.",
        part2=every_round,
    ),
)
