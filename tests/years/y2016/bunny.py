"""Assembunny to the letter of the rules."""

TOGGLED = {"inc": "dec", "dec": "inc", "tgl": "inc", "out": "inc", "jnz": "cpy", "cpy": "jnz"}


def run(program, most=10**7, outputs=10**7, **start):
    """The registers, the outputs and the count of instructions, which is None if it is cut off."""
    code, registers = list(map(list, program)), dict.fromkeys("abcd", 0) | start
    at, sent = 0, []
    for done in range(most):
        if not 0 <= at < len(code):
            return registers, sent, done
        name, x, y = code[at]
        first = registers.get(x, x)
        if name == "cpy" and y in registers:
            registers[y] = first
        elif name in ("inc", "dec") and x in registers:
            registers[x] += 1 if name == "inc" else -1
        elif name == "jnz" and first:
            at += registers.get(y, y) - 1
        elif name == "tgl" and 0 <= at + first < len(code):
            code[at + first][0] = TOGGLED[code[at + first][0]]
        elif name == "out":
            sent.append(first)
            if len(sent) == outputs:
                break
        at += 1
    return registers, sent, None
