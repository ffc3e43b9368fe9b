from tests.support import Trial


def output(a, b, c, program):
    registers, at, printed = {4: a, 5: b, 6: c}, 0, []
    while at < len(program):
        opcode, literal = program[at : at + 2]
        combo = registers.get(literal, literal)
        at = literal if opcode == 3 and registers[4] else at + 2
        if opcode in (0, 6, 7):
            registers[{0: 4, 6: 5, 7: 6}[opcode]] = registers[4] // 2**combo
        elif opcode in (1, 4):
            registers[5] ^= literal if opcode == 1 else registers[6]
        elif opcode == 2:
            registers[5] = combo % 8
        elif opcode == 5:
            printed.append(combo % 8)
    return printed


def least_copy(computer):
    _, b, c, program = computer
    values = [0]
    for length in range(1, len(program) + 1):
        longer = (8 * a + digit for a in values for digit in range(8))
        values = [a for a in longer if output(a, b, c, program) == program[-length:]]
    return min(values)


TRIAL = Trial(lambda computer: ",".join(map(str, output(*computer))), least_copy, sizes=[1, 9])
