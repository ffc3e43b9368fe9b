from tests.support import Trial
from twostars.lib.letters import spelled


def product(digits, *, width, height):
    layers = zip(*[iter(digits)] * (width * height))
    layer = min(layers, key=lambda layer: layer.count("0"))
    return layer.count("1") * layer.count("2")


def painted_from_the_back(digits, *, width, height):
    rows = [["?"] * width for _ in range(height)]
    for index, digit in reversed(list(enumerate(digits))):
        if digit != "2":
            rows[index // width % height][index % width] = ".#"[int(digit)]
    return spelled(list(map("".join, rows)))


TRIAL = Trial(product, painted_from_the_back)
