"""Operations that Python has no operator for. In a kernel they compile to a few instructions."""


def rotate(value: int, count: int, bits: int, /) -> int:
    """The lowest `bits` bits of `value`, turned left by `count`, or right by a negative one."""
    mask = (1 << bits) - 1
    value &= mask
    count %= bits
    return (value << count | value >> bits - count) & mask
