"""The kernels. A sequence is four changes, each of −9 to 9, as the digits of a base-19 number."""

from twostars.kernel import U32, kernel

SEQUENCES = 19**4
PERIOD = 5 << 24  # a first secret matters only by its low 24 bits and its last digit


@kernel
def following(secret: int) -> int:
    secret &= 0xFFFFFF
    secret = (secret ^ secret << 6) & 0xFFFFFF
    secret ^= secret >> 5
    return (secret ^ secret << 11) & 0xFFFFFF


@kernel
def last_secrets(seeds: U32, secrets: int, low: int, high: int) -> int:
    total = 0
    for buyer in range(low, high):
        secret = seeds[buyer]
        for _ in range(secrets):
            secret = following(secret)
        total += secret
    return total


@kernel
def sell(seeds: U32, secrets: int, bananas: U32, seller: U32, low: int, high: int) -> None:
    """`seller` holds the last buyer, counted from 1, to have shown each sequence."""
    for buyer in range(low, high):
        secret = seeds[buyer]
        price = secret % 10
        first = second = third = fourth = 0
        for step in range(secrets):
            secret = following(secret)
            before, price = price, (secret & 0xFFFFFF) % 10
            first, second, third, fourth = second, third, fourth, (price - before + 9) & 31
            sequence = (first & 31) * 6859 + (second & 31) * 361 + (third & 31) * 19 + fourth
            if step >= 3 and seller[sequence] <= buyer:
                seller[sequence] = buyer + 1
                bananas[sequence] += price


@kernel
def most(bananas: U32) -> tuple[int, int]:
    best = 0
    for sequence in range(len(bananas)):
        if bananas[sequence] > bananas[best]:
            best = sequence
    return bananas[best], best


@kernel
def first_showing(seeds: U32, buyer: int, secrets: int, wanted: int) -> tuple[int, int]:
    """At which new secret a buyer first shows a sequence, and the price then. Zeros if never."""
    secret, sequence = seeds[buyer], 0
    for step in range(1, secrets + 1):
        before, secret = secret % 10, following(secret)
        sequence = (sequence * 19 + secret % 10 - before + 9) % SEQUENCES
        if step >= 4 and sequence == wanted:
            return step, secret % 10
    return 0, 0
