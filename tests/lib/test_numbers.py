from itertools import product
from math import lcm

from twostars.lib.numbers import Congruence, both, discrete_log, is_prime


def test_both_agrees_with_a_search():
    for m, n, a, b in product(range(1, 13), range(1, 13), range(-2, 5), range(-2, 5)):
        found = [t for t in range(lcm(m, n)) if (t - a) % m == (t - b) % n == 0]
        expected = (found[0], lcm(m, n)) if found else None
        assert both(Congruence(a, m), Congruence(b, n)) == expected


def test_discrete_log_is_the_least_exponent_for_any_modulus():
    for modulus, base in product([*range(1, 30), 64, 97, 100, 106, 243], (0, 1, 2, 3, 6, 7, 10)):
        least = {pow(base, n, modulus): n for n in reversed(range(modulus))}
        for target in range(modulus + 1):
            assert discrete_log(base, target, modulus) == least.get(target)


def test_is_prime():
    assert list(filter(is_prime, range(-3, 26))) == [2, 3, 5, 7, 11, 13, 17, 19, 23]
