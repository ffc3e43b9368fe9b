"""Each buyer's secret scrambling, and then the sales that the best sequence makes."""

from functools import partial

from twostars.frames import Dots, Legend, Line, Panel, Trace, grid, series, window
from twostars.frames.ledgers import Verdict, tally
from twostars.kernel import U32, Memory
from twostars.words import brief, plural

from .approaches import secrets_of
from .market import PERIOD, first_showing, last_secrets
from .meta import STEPS
from .solution import best_sequence

BITS: Legend = {"0": ("0", "dim"), "1": ("1", "blue")}


def trace(buyers: list[int], part: int, *, secrets: int) -> Trace:
    STEPS.check(len(buyers) * secrets)
    return (_scrambling if part == 1 else _selling)(buyers, secrets)


def _scrambling(buyers: list[int], secrets: int) -> Trace:
    def bits(buyer: int) -> Panel:
        columns = [f"{secret % 2**24:024b}" for secret in secrets_of(buyer, min(secrets, 59))]
        return grid("The first secrets, a column of bits each", map("".join, zip(*columns)), BITS)

    def judge(index: int) -> Verdict:
        end = last_secrets(seeds, secrets, index, index + 1)
        caption = f"In {plural(secrets, 'step')}, {brief(buyers[index])} becomes {end:,}."
        return Verdict(end, caption, [f"{end:,}"], partial(bits, buyers[index]))

    with Memory() as memory:
        seeds = memory.array(U32, (secret % PERIOD for secret in buyers))
        closing = "The last secrets add up to {:,}.".format
        yield from tally(range(len(buyers)), judge, ["Last secret"], closing)


def _selling(buyers: list[int], secrets: int) -> Trace:
    sequence = best_sequence(buyers, secrets)[1]
    changes = ", ".join(f"{sequence // 19**power % 19 - 9}" for power in (3, 2, 1, 0))

    def prices(buyer: int, sale: int) -> Panel:
        shown = window(secrets + 1, sale, 40)
        points = list(enumerate(secret % 10 for secret in secrets_of(buyer, shown[-1])))
        lines = [Line(points[shown.start :], "blue", "price")]
        lines += [Line(points[sale - 4 : sale + 1], "hot", "the four changes")] * bool(sale)
        sold = [Dots([points[sale]], "gold", "the sale")] * bool(sale)
        bounds = shown.start, 0, shown[-1], 9
        return series("The buyer's prices", lines, sold, axes=("Secret", "Bananas"), bounds=bounds)

    def judge(index: int) -> Verdict:
        sale, price = sales[index]
        caption = f"Buyer {index + 1:,} never shows the best changes, {changes}."
        if sale:
            caption = f"Buyer {index + 1:,} shows {changes} at secret {sale:,}, and pays {price}."
        return Verdict(
            price, caption, [f"{index + 1:,}", price], partial(prices, buyers[index], sale)
        )

    def closing(total: int) -> str:
        return f"Selling after the changes {changes} gets the most: {plural(total, 'banana')}."

    with Memory() as memory:
        seeds = memory.array(U32, (secret % PERIOD for secret in buyers))
        sales = [first_showing(seeds, index, secrets, sequence) for index in range(len(buyers))]
    buying = [index for index, (sale, _) in enumerate(sales) if sale]
    return tally(buying or [0], judge, ["Buyer", "Bananas"], closing)
