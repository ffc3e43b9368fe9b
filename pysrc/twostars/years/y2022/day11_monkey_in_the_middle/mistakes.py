from twostars.lib.idioms import last
from twostars.spec import mistake

from .approaches import play
from .monkeys import Monkey
from .solution import business, part2, safe_modulus


@mistake(part=1)
def reduced_while_dividing(monkeys: list[Monkey], *, rounds: int) -> int:
    """You get this if part 1 takes remainders as part 2 does. Dividing by 3 does not keep them."""
    return business(last(play(monkeys, rounds, 3, safe_modulus(monkeys, rounds, 1)))[1])


@mistake(part=2)
def product_overflows(monkeys: list[Monkey], *, rounds: int) -> int:
    """You get this if the two counts are multiplied in signed 32-bit integers."""
    return (part2(monkeys, rounds=rounds) + 2**31) % 2**32 - 2**31
