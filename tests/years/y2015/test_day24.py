from math import prod

from tests.support import Trial


def every_load(weights, groups):
    loads = [((),) * groups]
    for weight in reversed(weights):
        loads = {
            tuple(sorted((*load[:at], (*group, weight), *load[at + 1 :])))
            for load in loads
            for at, group in enumerate(load)
            if (sum(group) + weight) * groups <= sum(weights)
        }
    return min((len(group), prod(group)) for load in loads for group in load)[1]


TRIAL = Trial(every_load, every_load, sizes=(9, 10, 11))
