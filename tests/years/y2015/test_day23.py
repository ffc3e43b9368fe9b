from tests.support import Trial


def final_b(program, register_a):
    at, registers = 0, {"a": register_a, "b": 0}
    while 0 <= at < len(program):
        name, register, offset = program[at]
        n = registers.get(register, 0)
        if name in ("hlf", "tpl", "inc"):
            registers[register] = {"hlf": n // 2, "tpl": n * 3, "inc": n + 1}[name]
        jumps = {"jmp": True, "jie": n % 2 == 0, "jio": n == 1}.get(name)
        at += offset if jumps else 1
    return registers["b"]


TRIAL = Trial(final_b, final_b)
