from tests.support import Trial


def fuel(mass):
    return int(mass / 3) - 2


def all_fuel(mass):
    return fuel(mass) + all_fuel(fuel(mass)) if fuel(mass) > 0 else 0


TRIAL = Trial(lambda masses: sum(map(fuel, masses)), lambda masses: sum(map(all_fuel, masses)))
