"""What each monkey holds after each round, and how busy it has been."""

from heapq import nlargest
from textwrap import shorten

from twostars.frames import Item, Panel, Trace, table
from twostars.frames.stories import evolution
from twostars.words import brief, plural

from .approaches import Game, play
from .monkeys import Monkey
from .solution import RELIEF, business, safe_modulus


def trace(monkeys: list[Monkey], part: int, *, rounds: int) -> Trace:
    modulus = safe_modulus(monkeys, rounds, RELIEF[part])

    def picture(game: Game) -> list[Panel]:
        held, counts = game
        busiest = nlargest(2, counts)
        rows: list[list[Item]] = [
            [
                (number, "dim"),
                f"{'+' if monkey.operator == '+' else '×'} {_operand(monkey)}",
                len(items),
                shorten("; ".join(map(brief, items[:9])), 30, placeholder=" …"),
                (brief(count), "gold" if count and count in busiest else "plain"),
            ]
            for number, (monkey, items, count) in enumerate(zip(monkeys[:30], held, counts))
        ]
        columns = ["Monkey", "Does", "Items", "Worries", "Inspected"]
        return [table("The monkeys", columns, rows, key={"gold": "the two busiest"})]

    def caption(number: int, game: Game) -> str:
        if number:
            return f"Round {number:,} is over: {plural(sum(game[1]), 'inspection')} so far."
        rule = "divided by 3 at each look" if part == 1 else f"kept modulo {brief(modulus)}"
        return f"The monkeys hold {plural(sum(map(len, game[0])), 'item')}. Worries are {rule}."

    def ending(game: Game) -> tuple[str, int]:
        (most, second), answer = nlargest(2, game[1]), business(game[1])
        return f"The monkey business is {most:,} × {second:,} = {brief(answer)}.", answer

    return evolution(play(monkeys, rounds, RELIEF[part], modulus), picture, caption, ending)


def _operand(monkey: Monkey) -> str:
    return "itself" if monkey.operand is None else brief(monkey.operand)
