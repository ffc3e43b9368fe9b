"""Operation Order: either way, an expression is a running product of running sums.

The parts differ only in what `*` does with the sum so far. A bracket saves both running values
on a stack, so nesting may go to any depth. Assumes only the rules: whole numbers, + and *.
"""

import re
from collections.abc import Sequence

from twostars.errors import TooLarge
from twostars.progress import tracked
from twostars.text import Text

Expression = list[int | str]
LONGEST = 100_000
_TOKENS: dict[str, int | str] = {"×": "*", **{str(digit): digit for digit in range(10)}}


def parse(text: Text) -> list[Expression]:
    """Each line's numbers, operators and brackets, checked to be a whole expression."""
    return [_expression(text, index) for index in range(len(text))]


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


def _expression(text: Text, index: int) -> Expression:
    line = text.lines[index]
    if len(line) > LONGEST:
        raise TooLarge(f"An expression has more than {LONGEST:,} characters.", text.numbers[index])
    words: Sequence[str] = line.replace(" ", "")
    if re.search("[0-9][0-9]", line):
        words = re.findall(r"[0-9]+|[^ ]", line)
        tokens = [int(word) if len(word) > 1 else _TOKENS.get(word, word) for word in words]
    else:
        tokens = list(map(_TOKENS.get, words, words))
    depth, operand_next = 0, True
    for token in tokens:
        if operand_next:
            if isinstance(token, int):
                operand_next = False
            elif token == "(":
                depth += 1
            else:
                raise text.expected(index, "a number or “(”", token)
        elif token == "+" or token == "*":
            operand_next = True
        elif token == ")" and depth:
            depth -= 1
        else:
            raise text.expected(index, "“+”, “*” or “)”" if depth else "“+” or “*”", str(token))
    if operand_next or depth:
        missing = "a number" if operand_next else "“)”"
        raise text.error(index, f"Expected {missing}, but found the end of the line.")
    return tokens
