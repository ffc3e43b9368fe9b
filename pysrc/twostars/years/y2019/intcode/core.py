"""The machine's loop, and the kernels with which a day's driver talks to it.

All machines of a run lie in one array, `ram`, and a machine is the index of its registers there.
A kernel can therefore copy machines, give them more memory and wire them together without
going back to Python, which would cost as much as some thousand instructions each time.

A driver is a kernel that Python calls again and again through `Computer.drive`. It starts with
`until = begin(ram)`, works until `ram[STEPS]` gets there, and reports through `note`.
"""

from twostars.kernel import I64, kernel

from .looks import CELLS, INSTRUCTIONS

STEPS, USED, RUNNING, NOTED, TAPE = range(5)  # the first places in `ram`; notes begin at TAPE
AT, BASE, START, SIZE, GIVEN, VALUE, REGISTERS = range(7)  # counted from a machine's index
PAUSED, WROTE, WAITING, HALTED = range(4)  # why a machine has stopped
ADD, MULTIPLY, READ, WRITE, JUMP_IF, JUMP_UNLESS, LESS, EQUAL, REBASE = range(1, 10)
HALT = 99
POSITION, IMMEDIATE, RELATIVE = range(3)

SLICE = 30_000  # instructions between two reports of progress
ARENA = 2**17  # where the notes end and the machines begin
RAM = ARENA + CELLS.most
MOST_STEPS = INSTRUCTIONS.most


class Fault(Exception):
    """Its words complete "The instruction …"."""


class Full(Exception):
    """A driver has run into its own limit."""


class OutOfSteps(Exception):
    pass


class OutOfMemory(Exception):
    pass


@kernel
def run(ram: I64, machine: int, until: int) -> int:
    """Run to an output, a missing input or the end, or until `ram[STEPS]` gets to `until`."""
    ram[RUNNING] = machine
    at, base, steps = ram[machine + AT], ram[machine + BASE], ram[STEPS]
    start, size = ram[machine + START], ram[machine + SIZE]
    state = PAUSED
    while steps < until and state == PAUSED:
        ram[machine + AT] = at
        if at + 3 >= size:
            start, size = grow(ram, machine, at + 3)
        word = ram[start + at]
        code, modes = word % 100, word // 100
        if word == HALT:
            state = HALTED
            break
        if not (ADD <= code <= REBASE and 0 <= modes <= 222):
            raise Fault("is not one that the machine knows")

        count = 1 if code in (READ, WRITE, REBASE) else 2 if JUMP_IF <= code <= JUMP_UNLESS else 3
        a = b = c = 0  # the operands' addresses
        for place in (1, 2, 3):
            if place <= count:
                mode, modes = modes % 10, modes // 10
                address = ram[start + at + place]
                if mode == RELATIVE:
                    address += base
                elif mode == IMMEDIATE:
                    if place == 3 or code == READ:
                        raise Fault("would write to an immediate operand")
                    address = at + place
                elif mode != POSITION:
                    raise Fault("has a mode that the machine does not know")
                if address < 0:
                    raise Fault("uses a negative address")
                if address >= size:
                    start, size = grow(ram, machine, address)
                a, b, c = b, c, address

        # The last operand is in c, and those before it in b and a.
        onward = at + count + 1
        if code == ADD:
            ram[start + c] = ram[start + a] + ram[start + b]
        elif code == MULTIPLY:
            ram[start + c] = ram[start + a] * ram[start + b]
        elif count == 2:
            if (ram[start + b] != 0) == (code == JUMP_IF):
                onward = ram[start + c]
                if onward < 0:
                    raise Fault("jumps to a negative address")
        elif code == LESS:
            ram[start + c] = int(ram[start + a] < ram[start + b])
        elif code == EQUAL:
            ram[start + c] = int(ram[start + a] == ram[start + b])
        elif code == REBASE:
            base += ram[start + c]
        elif code == WRITE:
            ram[machine + VALUE] = ram[start + c]
            state = WROTE
        elif ram[machine + GIVEN]:
            ram[start + c] = ram[machine + VALUE]
            ram[machine + GIVEN] = 0
        else:
            state = WAITING
            break
        at = onward
        steps += 1
    ram[machine + AT], ram[machine + BASE], ram[STEPS] = at, base, steps
    return state


@kernel
def claim(ram: I64, count: int) -> int:
    """The index of so many zeros that nothing else uses."""
    first = ARENA + ram[USED]
    if count > RAM - first:
        raise OutOfMemory("")
    ram[USED] += count
    return first


@kernel
def grow(ram: I64, machine: int, address: int) -> tuple[int, int]:
    """Make room for an address. The newest memory grows where it lies, and any other moves."""
    start, size = ram[machine + START], ram[machine + SIZE]
    wanted = min(address, RAM) + 16 + size // 8
    if start + size == ARENA + ram[USED]:
        claim(ram, wanted - size)
    else:
        old, start = start, claim(ram, wanted)
        for place in range(size):
            ram[start + place] = ram[old + place]
    ram[machine + START], ram[machine + SIZE] = start, wanted
    return start, wanted


@kernel
def install(ram: I64, program: I64) -> int:
    machine = claim(ram, REGISTERS + len(program))
    ram[machine + START], ram[machine + SIZE] = machine + REGISTERS, len(program)
    for address in range(len(program)):
        ram[machine + REGISTERS + address] = program[address]
    return machine


@kernel
def restore(ram: I64, machine: int, source: int) -> None:
    """Make a machine the same as another."""
    size, origin = ram[source + SIZE], ram[source + START]
    if ram[machine + SIZE] < size:
        grow(ram, machine, size)
    start = ram[machine + START]
    for address in range(size):
        ram[start + address] = ram[origin + address]
    for address in range(size, ram[machine + SIZE]):
        ram[start + address] = 0
    for register in (AT, BASE, GIVEN, VALUE):
        ram[machine + register] = ram[source + register]
    ram[STEPS] += 1 + ram[machine + SIZE] // 32  # so that the limit bounds the copying too


@kernel
def fork(ram: I64, source: int) -> int:
    machine = claim(ram, REGISTERS)
    ram[machine + START] = machine + REGISTERS
    restore(ram, machine, source)
    return machine


@kernel
def resume(ram: I64, machine: int) -> int:
    """Run to an output, a missing input or the end."""
    state = run(ram, machine, MOST_STEPS)
    if state == PAUSED:
        raise OutOfSteps("")
    return state


@kernel
def give(ram: I64, machine: int, value: int) -> None:
    """Hand a waiting machine its input."""
    ram[machine + GIVEN], ram[machine + VALUE] = 1, value


@kernel
def tell(ram: I64, machine: int, value: int) -> bool:
    """Run to an input and give it. False if the machine halts instead."""
    state = resume(ram, machine)
    if state == WROTE:
        raise Fault("comes after an output, where an input was due")
    give(ram, machine, value)
    return state == WAITING


@kernel
def hear(ram: I64, machine: int) -> int:
    """Run to an output, which has to come."""
    if resume(ram, machine) != WROTE:
        raise Fault("stops the program where an output is due")
    return ram[machine + VALUE]


@kernel
def begin(ram: I64) -> int:
    """Start a driver's turn. Gives the count of steps at which it ends."""
    ram[NOTED] = 0
    return ram[STEPS] + SLICE


@kernel
def note(ram: I64, value: int) -> None:
    if TAPE + ram[NOTED] == ARENA:
        raise Fault("comes after a flood of outputs with no pause for input")
    ram[TAPE + ram[NOTED]] = value
    ram[NOTED] += 1


@kernel
def converse(ram: I64, machine: int, inputs: I64, given: int, most: int) -> tuple[int, int]:
    """Feed inputs and note outputs for up to `most` steps. Gives the state and the inputs used."""
    until = min(begin(ram), ram[STEPS] + most)
    while True:
        state = run(ram, machine, until)
        if state == WROTE:
            note(ram, ram[machine + VALUE])
        elif state == WAITING and given < len(inputs):
            give(ram, machine, inputs[given])
            given += 1
        else:
            return state, given
