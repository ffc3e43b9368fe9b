from twostars.kernel import I64, kernel

from ..intcode.core import STEPS, Fault, begin, hear, note, restore, tell

AMPLIFIERS = 5


@kernel
def amplify(
    ram: I64, original: int, machines: I64, phases: I64, heard: I64, looped: bool, at: int
) -> tuple[bool, int]:
    """For each five phases from `at` on, notes the last output of each amplifier."""
    until = begin(ram)
    while at < len(phases) and ram[STEPS] < until:
        for place in range(AMPLIFIERS):
            restore(ram, machines[place], original)
            tell(ram, machines[place], phases[at + place])
        signal = passed = 0
        while (looped or passed < AMPLIFIERS) and tell(ram, machines[passed % AMPLIFIERS], signal):
            signal = hear(ram, machines[passed % AMPLIFIERS])
            heard[passed % AMPLIFIERS] = signal
            passed += 1
        if passed < AMPLIFIERS:
            raise Fault("ends an amplifier's program before it has read a signal")
        for place in range(AMPLIFIERS):
            note(ram, heard[place])
        at += AMPLIFIERS
    return at == len(phases), at
