from itertools import cycle, islice
from random import Random

import pytest

import twostars
from tests.support import Trial


def steps(maps, here, arrived, most=100_000):
    for step, turn in enumerate(islice(cycle(maps[0]), most)):
        if all(map(arrived, here)):
            return step
        here = [maps[1][node][turn] for node in here]
    return None


def ghost_steps(maps, most=100_000):
    return steps(maps, [n for n in maps[1] if n[-1] == "A"], lambda node: node[-1] == "Z", most)


TRIAL = Trial(lambda maps: steps(maps, ["AAA"], "ZZZ".__eq__), ghost_steps, sizes=(12, 16, 26))


def test_networks_without_the_hidden_structure():
    rng, names = Random(8), ["AAA", "BBA", "CCC", "DDD", "YYZ", "ZZZ"]
    for _ in range(150):
        turns = rng.choices([0, 1], k=rng.randint(1, 3))
        nodes = {name: rng.choices(names, k=2) for name in names}
        text = "".join("LR"[turn] for turn in turns) + "\n"
        text += "".join(f"\n{name} = ({left}, {right})" for name, (left, right) in nodes.items())
        if (expected := ghost_steps((turns, nodes), 6 * 6 * 3)) is None:
            with pytest.raises(twostars.NoAnswer):
                twostars.solve("2023/8", 2, text)
        else:
            assert twostars.solve("2023/8", 2, text) == str(expected)


def test_the_slow_way_reports_how_little_it_has_done():
    def progress(done, total):
        assert done / total < 0.001
        raise InterruptedError

    with pytest.raises(InterruptedError):
        text = twostars.generate("2023/8")
        twostars.solve("2023/8", 2, text, approach="in-step", progress=progress)
