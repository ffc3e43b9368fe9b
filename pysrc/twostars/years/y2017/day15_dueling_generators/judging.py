"""The judge's loops. Each returns the generators' last values and the count of matches.

As 2^31 leaves 1, a product's remainder is its low 31 bits plus the rest. That sum seldom passes
the modulus, so the test for it costs next to nothing.
"""

from twostars.kernel import U16, kernel

MODULUS = 2**31 - 1
FACTOR_A, FACTOR_B = 16_807, 48_271
MULTIPLE_A, MULTIPLE_B = 4, 8
LOW_BITS = 0xFFFF
BATCH = 4_096


@kernel
def judge(a: int, b: int, pairs: int) -> tuple[int, int, int]:
    count = 0
    for _ in range(pairs):
        p, q = (a & MODULUS) * FACTOR_A, (b & MODULUS) * FACTOR_B
        a, b = (p & MODULUS) + (p >> 31), (q & MODULUS) + (q >> 31)
        if (a | b) > MODULUS:
            a, b = a % MODULUS, b % MODULUS
        if (a ^ b) & LOW_BITS == 0:
            count += 1
    return a, b, count


@kernel
def judge_multiples(from_a: U16, from_b: U16, a: int, b: int, pairs: int) -> tuple[int, int, int]:
    """Every value is written down, and the next one overwrites it unless it is a multiple."""
    count = 0
    for done in range(0, pairs, BATCH):
        batch = min(BATCH, pairs - done)
        i = j = 0
        while j < batch or i < batch:
            if i < batch:
                p = (a & MODULUS) * FACTOR_A
                a = (p & MODULUS) + (p >> 31)
                if a > MODULUS:
                    a %= MODULUS
                from_a[i & BATCH - 1] = a & LOW_BITS
                i = (i & LOW_BITS) + (a & MULTIPLE_A - 1 == 0)
            if j < batch:
                q = (b & MODULUS) * FACTOR_B
                b = (q & MODULUS) + (q >> 31)
                if b > MODULUS:
                    b %= MODULUS
                from_b[j & BATCH - 1] = b & LOW_BITS
                j = (j & LOW_BITS) + (b & MULTIPLE_B - 1 == 0)
        for index in range(batch):
            if from_a[index] == from_b[index]:
                count += 1
    return a, b, count
