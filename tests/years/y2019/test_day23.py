from tests.support import Trial
from tests.years.y2019.plain import Plain


def at_the_nat(program):
    """The first y that it gets, and the first that it sends twice in a row."""
    machines, got, sent = [Plain(program) for _ in range(50)], [], []
    queues = {address: [address, -1] for address in range(50)} | {255: got}
    while len(sent) < 2 or sent[-1] != sent[-2]:
        for address, machine in enumerate(machines):
            inputs, queues[address] = queues[address] or [-1], []
            outputs = machine.run(*inputs)
            for at in range(0, len(outputs), 3):
                queues[outputs[at]] += outputs[at + 1 : at + 3]
        if not any(queues[address] for address in range(50)):
            queues[0] = got[-2:]
            sent.append(got[-1])
    return got[1], sent[-1]


TRIAL = Trial(lambda p: at_the_nat(p)[0], lambda p: at_the_nat(p)[1], sizes=(1, 3))
