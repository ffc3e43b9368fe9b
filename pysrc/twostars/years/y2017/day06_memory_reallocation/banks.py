"""The cycles, as kernels. Those that wait run from cycle `low` to cycle `high`."""

from twostars.kernel import I64, kernel


@kernel
def advance(banks: I64, cycles: int) -> None:
    for _ in range(cycles):
        fullest = 0
        for bank in range(len(banks)):
            if banks[bank] > banks[fullest]:
                fullest = bank
        each, extra = banks[fullest] // len(banks), banks[fullest] % len(banks)
        banks[fullest] = 0
        for step in range(len(banks)):  # a negative index goes round the ring
            banks[fullest + 1 + step - len(banks)] += each + (step < extra)


@kernel
def await_marker(banks: I64, marker: I64, low: int, high: int) -> int:
    """The loop's length, or 0 so far. The marker is the state at the latest power of two."""
    for done in range(low, high):
        advance(banks, 1)
        if same(banks, marker):
            return done + 1 - (1 << done.bit_length() >> 1)
        if done & (done + 1) == 0:
            for bank in range(len(banks)):
                marker[bank] = banks[bank]
    return 0


@kernel
def await_meeting(behind: I64, ahead: I64, low: int, high: int) -> int:
    """The first cycle at which the two agree, or `high`."""
    for done in range(low, high):
        if same(behind, ahead):
            return done
        advance(behind, 1)
        advance(ahead, 1)
    return high


@kernel
def same(one: I64, other: I64) -> bool:
    bank = 0
    while bank < len(one) and one[bank] == other[bank]:
        bank += 1
    return bank == len(one)
