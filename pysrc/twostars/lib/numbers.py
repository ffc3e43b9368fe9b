"""Number theory, for moduli that need be neither prime nor free of common factors."""

from math import gcd, isqrt
from typing import NamedTuple

from twostars.progress import chunks, share


class Congruence(NamedTuple):
    """The numbers that leave `remainder` when divided by `modulus`."""

    remainder: int
    modulus: int


def both(first: Congruence, second: Congruence) -> Congruence | None:
    """The numbers that meet two congruences, or None. Quickest with the smaller modulus second."""
    (a, m), (b, n) = first, second
    common = gcd(m, n)
    gap, clash = divmod((b - a) % n, common)
    if clash:
        return None
    rest = n // common
    steps = gap * pow(m // common % rest, -1, rest) % rest
    return Congruence((a + steps * m) % (m * rest), m * rest)


def is_prime(number: int) -> bool:
    """By trial division, so only for numbers of up to a dozen digits."""
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


def discrete_log(base: int, target: int, modulus: int) -> int | None:
    """The least n with pow(base, n, modulus) == target, or None, by baby-step giant-step."""
    if not 0 <= target < modulus:
        return None
    tail = modulus.bit_length()  # later powers lie on the cycle that they all end in
    for exponent in range(tail + 1):
        if pow(base, exponent, modulus) == target:
            return exponent
    stride = isqrt(modulus) + 1
    babies, value = {}, target
    with share(0, 0.5):
        for low, high in chunks(stride):
            for baby in range(low, high):
                babies[value] = baby
                value = value * base % modulus
    leap, value = pow(base, stride, modulus), pow(base, tail, modulus)
    with share(0.5, 1):
        for low, high in chunks(stride):
            for giant in range(low + 1, high + 1):
                value = value * leap % modulus
                if value in babies:
                    exponent = tail + giant * stride - babies[value]
                    if pow(base, exponent, modulus) == target:  # always so if base has an inverse
                        return exponent
    return None
