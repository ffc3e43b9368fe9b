from contextlib import suppress
from random import Random

import twostars
from tests.support import Trial
from twostars.errors import NoAnswer
from twostars.text import Paste
from twostars.years.y2017.day07_recursive_circus import generate, solution


def bottom(tower):
    [name] = set(tower.held).difference(*tower.held.values())
    return name


def repairs(tower):
    def total(name, weights):
        return weights[name] + sum(total(above, weights) for above in tower.held[name])

    def gaps(weights):
        discs = [[total(name, weights) for name in held] for held in tower.held.values()]
        return {a - b for loads in discs for a in loads for b in loads} - {0}

    return {
        weight + gap
        for gap in gaps(tower.weights)
        for name, weight in tower.weights.items()
        if weight + gap >= 0 and not gaps(tower.weights | {name: weight + gap})
    }


TRIAL = Trial(bottom, lambda tower: min(repairs(tower)), sizes=(6, 7, 10, 16, 45))


def test_any_small_tower_is_answered_just_if_one_weight_mends_it():
    rng, answered = Random(7), 0
    for _ in range(600):
        below = [-1, *(rng.randrange(n) for n in range(1, rng.randint(2, 7)))]
        held = [
            ", ".join(f"p{m}" for m, b in enumerate(below) if b == n) for n in range(len(below))
        ]
        rows = [f"p{n} ({rng.randint(1, 3)})" + (h and f" -> {h}") for n, h in enumerate(held)]
        tower, got = solution.parse(Paste("\n".join(rows)).text()), set()
        with suppress(NoAnswer):
            got = {solution.part2(tower)}
        assert got == (repairs(tower) if len(repairs(tower)) == 1 else set()), rows
        answered += len(got)
    assert answered > 50


def test_shrinking_can_keep_the_answer():
    text = twostars.generate("2017/7", size=60)
    answers = set()
    for smaller in generate.shrinks(text):
        assert len(smaller) < len(text)
        with suppress(NoAnswer):
            answers.add(twostars.solve("2017/7", 2, smaller))
    assert twostars.solve("2017/7", 2, text) in answers
