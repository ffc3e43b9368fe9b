from twostars.kernel import U8, U32, Memory, kernel
from twostars.progress import chunks
from twostars.spec import mistake

from .market import PERIOD, SEQUENCES, following, most
from .solution import part1


@mistake(part=1)
def first_secret_counted(buyers: list[int], *, secrets: int) -> int:
    """You get this if the secret in the input is counted as the first of the 2,000 new ones."""
    return part1(buyers, secrets=secrets - 1)


@mistake(part=2)
def sells_at_every_showing(buyers: list[int], *, secrets: int) -> int:
    """You get this if a buyer pays each time that the sequence comes. Each buys only once."""
    return _bananas(buyers, secrets, again=True)


@mistake(part=2)
def sells_at_the_best_showing(buyers: list[int], *, secrets: int) -> int:
    """You get this if you keep a buyer's best price for a sequence. The monkey takes the first."""
    return _bananas(buyers, secrets, again=False)


def _bananas(buyers: list[int], secrets: int, again: bool) -> int:
    with Memory() as memory:
        seeds = memory.array(U32, (secret % PERIOD for secret in buyers))
        bananas, seller = memory.zeros(U32, SEQUENCES), memory.zeros(U32, SEQUENCES)
        paid = memory.zeros(U8, SEQUENCES)
        for low, high in chunks(len(buyers)):
            _sell(seeds, secrets, bananas, seller, paid, again, low, high)
        return most(bananas)[0]


@kernel
def _sell(
    seeds: U32, secrets: int, bananas: U32, seller: U32, paid: U8, again: int, low: int, high: int
) -> None:
    for buyer in range(low, high):
        secret, sequence = seeds[buyer], 0
        for step in range(secrets):
            before, secret = secret % 10, following(secret)
            price = secret % 10
            sequence = (sequence * 19 + price - before + 9) % SEQUENCES
            if step >= 3:
                if again or seller[sequence] <= buyer:
                    seller[sequence], paid[sequence] = buyer + 1, 0
                bananas[sequence] += max(0, price - paid[sequence])
                paid[sequence] = max(price, paid[sequence])
