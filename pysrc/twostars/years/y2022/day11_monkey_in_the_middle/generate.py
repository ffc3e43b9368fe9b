"""Eight monkeys, each thrown to by two others: one squares, two multiply and five add."""

from random import Random

from twostars.making import lines, partition, retry

from .monkeys import Monkey

PRIMES = [2, 3, 5, 7, 11, 13, 17, 19]


def generate(rng: Random, size: int, rare: bool) -> str:
    monkeys = retry(lambda: _troop(rng, size, rare), lambda troop: rare or not rarity(troop))
    return "\n".join(
        lines(
            [
                f"Monkey {number}:",
                f"  Starting items: {', '.join(map(str, monkey.items))}",
                f"  Operation: new = old {monkey.operator} {monkey.operand or 'old'}",
                f"  Test: divisible by {monkey.divisor}",
                f"    If true: throw to monkey {monkey.if_true}",
                f"    If false: throw to monkey {monkey.if_false}",
            ]
        )
        for number, monkey in enumerate(monkeys)
    )


def _troop(rng: Random, size: int, rare: bool) -> list[Monkey]:
    operations: list[tuple[str, int | None]] = [("*", None)]
    operations += [("*", factor) for factor in rng.sample(PRIMES[1:], 2)]
    operations += [("+", term) for term in rng.sample(range(1, 9), 5)]
    rng.shuffle(operations)
    circle, divisors = rng.sample(range(8), 8), rng.sample(range(2, 13) if rare else PRIMES, 8)
    monkeys = []
    for number, count in enumerate(partition(rng, size, 8)):
        if_true, if_false = rng.sample([circle[circle.index(number) - back] for back in (1, 2)], 2)
        items = [rng.randint(50, 99) for _ in range(count)]
        monkeys.append(Monkey(items, *operations[number], divisors[number], if_true, if_false))
    return monkeys


def rarity(monkeys: list[Monkey]) -> str | None:
    if sorted(monkey.divisor for monkey in monkeys) != PRIMES:
        return "divisors other than the first eight primes"
    if not all(monkey.items for monkey in monkeys):
        return "a monkey that starts with nothing"
    if any(monkey.operand == 0 or monkey.if_true == monkey.if_false for monkey in monkeys):
        return "an operation or a test that makes no difference"
    held = [list(monkey.items) for monkey in monkeys]
    for _ in range(20):
        for monkey, items in zip(monkeys, held):
            while items:
                worry = monkey.inspected(items.pop())
                if worry >= 2**53:
                    return "a worry of more than 53 bits in part 1"
                held[monkey.target(worry // 3)].append(worry // 3)
    return None
