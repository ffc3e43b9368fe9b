"""An Intcode machine to the letter, which shares nothing with the package's, for the oracles."""

from collections import defaultdict


class Plain:
    def __init__(self, program, changes=()):
        self.memory = defaultdict(int, enumerate(program))
        self.memory.update(changes)
        self.at = self.base = 0
        self.halted = False

    def run(self, *inputs):
        """The outputs until it halts or lacks an input."""
        memory, inputs, outputs = self.memory, list(inputs), []
        while (word := memory[self.at]) != 99:
            at, code = self.at, word % 100
            a, b, c = (
                (memory[at + n], at + n, memory[at + n] + self.base)[word // 10 ** (n + 1) % 10]
                for n in (1, 2, 3)
            )
            if code == 3 and not inputs:
                return outputs
            self.at += (4, 4, 2, 2, 3, 3, 4, 4, 2)[code - 1]
            if code == 3:
                memory[a] = inputs.pop(0)
            elif code == 4:
                outputs.append(memory[a])
            elif code == 9:
                self.base += memory[a]
            elif code in (5, 6):
                self.at = memory[b] if bool(memory[a]) == (code == 5) else self.at
            else:
                x, y = memory[a], memory[b]
                memory[c] = {1: x + y, 2: x * y, 7: int(x < y), 8: int(x == y)}[code]
        self.halted = True
        return outputs

    def say(self, text=""):
        return "".join(map(chr, self.run(*text.encode())))
