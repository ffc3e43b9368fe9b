"""Operation Order: either way, an expression is a running product of running sums.

The parts differ only in what `*` does with the sum so far. A bracket saves both running values
on a stack, so nesting may go to any depth. Assumes only the rules: whole numbers, + and *.
"""

import re

from twostars.errors import TooLarge
from twostars.progress import tracked
from twostars.text import Text

from .meta import LENGTH

Expression = list[int | str]
TOKENS: dict[str, int | str] = {"×": "*", **{str(digit): digit for digit in range(10)}}


def parse(text: Text) -> list[Expression]:
    return [expression_in(text, index) for index in range(len(text))]


def part1(homework: list[Expression]) -> int:
    return sum(evaluate(line, sums_first=False) for line in tracked(homework))


def part2(homework: list[Expression]) -> int:
    return sum(evaluate(line, sums_first=True) for line in tracked(homework))


def evaluate(expression: Expression, sums_first: bool) -> int:
    """The value so far is always `product * total`."""
    product, total, outer = 1, 0, []
    for token in expression:
        if isinstance(token, int):
            value = token
        elif token == "+":
            continue
        elif token == "*":
            product, total = product * total, 0
            continue
        elif token == "(":
            outer.append((product, total))
            product, total = 1, 0
            continue
        else:
            value = product * total
            product, total = outer.pop()
        total += value
        if not sums_first:  # the product does not wait for the rest of the sum
            product, total = 1, product * total
    return product * total


def expression_in(text: Text, index: int) -> Expression:
    """A line's numbers, operators and brackets, checked to be a whole expression."""
    line = text.lines[index]
    if len(line) > LENGTH.most:
        raise TooLarge(str(LENGTH), text.numbers[index])
    words = re.findall("[0-9]+|[^ ]", line)
    tokens = [text.number(index, w) if len(w) > 1 else TOKENS.get(w, w) for w in words]
    depth, operand_next = 0, True
    for token in tokens:
        if operand_next and isinstance(token, int):
            operand_next = False
        elif operand_next and token == "(":
            depth += 1
        elif operand_next:
            raise text.expected(index, "a number or “(”", str(token))
        elif token in ("+", "*"):
            operand_next = True
        elif token == ")" and depth:
            depth -= 1
        else:
            raise text.expected(index, "“+”, “*” or “)”" if depth else "“+” or “*”", str(token))
    if operand_next or depth:
        missing = "a number" if operand_next else "“)”"
        raise text.error(index, f"Expected {missing}, but found the end of the line.")
    return tokens
