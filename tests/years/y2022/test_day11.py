from math import prod

from tests.support import Trial


def played(monkeys, rounds, calmed):
    held, counts = [list(monkey.items) for monkey in monkeys], [0] * len(monkeys)
    for turn in range(rounds * len(monkeys)):
        number = turn % len(monkeys)
        _, operator, operand, divisor, if_true, if_false = monkeys[number]
        while held[number]:
            old = held[number].pop(0)
            new = calmed(old + (operand or old) if operator == "+" else old * (operand or old))
            held[if_true if new % divisor == 0 else if_false].append(new)
            counts[number] += 1
    return prod(sorted(counts)[-2:])


def with_remainders(monkeys, rounds):
    modulus = prod(monkey.divisor for monkey in monkeys)
    return played(monkeys, rounds, lambda worry: worry % modulus)


TRIAL = Trial(
    part1=lambda monkeys, rounds: played(monkeys, rounds, lambda worry: worry // 3),
    part2=with_remainders,
    params=lambda rng, part: {"rounds": rng.choice([0, 1, 20] if part == 1 else [1, 77, 600])},
)
