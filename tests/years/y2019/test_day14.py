from collections import Counter

from tests.support import Trial


def ore_for(reactions, fuel=1):
    stock = Counter(FUEL=-fuel)
    while short := [name for name, amount in stock.items() if amount < 0 and name != "ORE"]:
        batch, takes = reactions[short[0]]
        runs = max(1, -stock[short[0]] // batch)
        stock[short[0]] += runs * batch
        for amount, name in takes:
            stock[name] -= runs * amount
    return -stock["ORE"]


def most_fuel(reactions, *, ore):
    fuel = 0
    for digit in reversed(range(13)):
        while ore_for(reactions, fuel + 10**digit) <= ore:
            fuel += 10**digit
    return fuel


TRIAL = Trial(ore_for, most_fuel, sizes=[2, 3, 6, 12])
