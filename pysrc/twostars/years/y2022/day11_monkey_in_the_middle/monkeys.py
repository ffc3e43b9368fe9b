"""A monkey, and how the notes on it are read."""

from typing import NamedTuple

from twostars.text import Text

LINES = 6  # for each monkey


class Monkey(NamedTuple):
    items: list[int]
    operator: str
    operand: int | None  # None stands for the old worry itself
    divisor: int
    if_true: int
    if_false: int

    def inspected(self, worry: int) -> int:
        other = worry if self.operand is None else self.operand
        return worry + other if self.operator == "+" else worry * other

    def target(self, worry: int) -> int:
        return self.if_false if worry % self.divisor else self.if_true


def read_monkeys(text: Text) -> list[Monkey]:
    monkeys = [_monkey(text, start) for start in range(0, len(text), LINES)]
    for number, monkey in enumerate(monkeys):
        for row, target in ((4, monkey.if_true), (5, monkey.if_false)):
            if target == number or target >= len(monkeys):
                what = f"another of the monkeys 0 to {len(monkeys) - 1}"
                raise text.expected(number * LINES + row, what, str(target))
    return monkeys


def _monkey(text: Text, start: int) -> Monkey:
    if text.line(start, "Monkey {number:natural}:") != (start // LINES,):
        raise text.expected(start, f"monkey {start // LINES}")
    _, held = text.either(start + 1, "Starting items: {items:naturals}", "Starting items:")
    _, (operator, *operand) = text.either(
        start + 2,
        "Operation: new = old {operator:+|*} {operand:natural}",
        "Operation: new = old {operator:+|*} old",
    )
    (divisor,) = text.line(start + 3, "Test: divisible by {divisor:natural}")
    if not divisor:
        raise text.expected(start + 3, "a divisor of at least 1")
    (if_true,) = text.line(start + 4, "If true: throw to monkey {monkey:natural}")
    (if_false,) = text.line(start + 5, "If false: throw to monkey {monkey:natural}")
    items = held[0] if held else []
    return Monkey(items, operator, operand[0] if operand else None, divisor, if_true, if_false)
