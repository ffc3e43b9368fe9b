from collections import Counter

from tests.support import Trial


def running(program, p, inbox, sent):
    """Yields after each instruction whether it could run. With no inbox, as in part 1."""
    registers, at = Counter(p=p), 0
    while 0 <= at < len(program):
        name, x, y = program[at]
        a, b = (registers[o] if isinstance(o, str) else o for o in (x, y))
        if name == "snd":
            sent.append(a)
        elif name == "rcv" and inbox is None:
            if a:
                return
        elif name == "rcv":
            while len(inbox) == registers["received"]:
                yield False
            registers[x] = inbox[registers["received"]]
            registers["received"] += 1
        elif name == "jgz":
            at += b - 1 if a > 0 else 0
        else:
            registers[x] = a % b if name == "mod" else {"set": b, "add": a + b, "mul": a * b}[name]
        at += 1
        yield True


def last_sound(program):
    sounds = []
    list(running(program, 0, None, sounds))
    return sounds[-1]


def in_lockstep(program):
    sent = [], []
    pair = [running(program, p, sent[1 - p], sent[p]) for p in (0, 1)]
    while sum(next(each, False) for each in pair):
        pass
    return len(sent[1])


TRIAL = Trial(last_sound, in_lockstep)
