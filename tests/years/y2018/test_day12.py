from itertools import product

import pytest

from tests.support import Trial, read
from twostars import NoAnswer, TooLarge, catalog, generate, solve
from twostars.years.y2018.day12_subterranean_sustainability import blocks, solution

ID = "2018/12"
TRIAL = Trial(
    params=lambda rng, part: {
        "generations": rng.randint(0, 30) if part == 1 else rng.randint(150, 300)
    }
)
FAR = 50_000_000_000


def tunnel(pots, rule):
    """An input whose rules are a function of five pots, each 0 or 1."""
    lines = [
        "".join(".#"[pot] for pot in near) + " => " + ".#"[bool(rule(*near))]
        for near in product((0, 1), repeat=5)
    ]
    return "\n".join([f"initial state: {pots}", "", *lines])


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(solution, "MOST_ROWS", 100)


def test_plants_may_walk_left():
    assert solve(ID, 2, tunnel("#.#", lambda a, b, c, d, e: e)) == str(2 - 4 * FAR)


def test_plants_may_die_out():
    assert solve(ID, 2, tunnel("######", lambda a, b, c, d, e: b and c)) == "0"


def test_plants_may_walk_apart(short_search):
    text = "initial state: ##.....#\n.#... => #\n...## => #\n..##. => #"
    assert solve(ID, 2, text) == str(1 - 2 * FAR + 7 + FAR)


def test_a_row_may_grow_for_ever(short_search):
    assert solve(ID, 2, tunnel("#", lambda a, b, c, d, e: b or c)) == str(FAR * (FAR + 1) // 2)
    pascal = tunnel("#", lambda a, b, c, d, e: b ^ c)
    assert solve(ID, 2, pascal) == str(2 ** FAR.bit_count() * FAR // 2)


def test_a_chaotic_row_is_refused(short_search, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCKS", blocks.BLOCKS._replace(most=5_000))
    with pytest.raises(TooLarge, match="do not settle"):
        solve(ID, 2, tunnel("#", lambda a, b, c, d, e: b ^ (c | d)))


@pytest.mark.parametrize("approach", ["hashlife", "sliding-shape"])
def test_empty_pots_that_sprout_have_a_sum_only_while_they_are_empty_again(approach):
    blinking = tunnel(".##", lambda a, b, c, d, e: not c)
    assert solve(ID, 2, blinking, approach=approach) == "3"
    with pytest.raises(NoAnswer, match="without end"):
        solve(ID, 1, blinking, approach=approach, params={"generations": 21})
    with pytest.raises(NoAnswer, match="without end"):
        solve(ID, 1, tunnel("#", lambda *near: True), approach=approach)


def first_steady_gain(text):
    """As many scripts do it: extend the sum as soon as it has grown alike twice running."""
    sums = []
    for now in range(201):
        sums.append(int(solve(ID, 1, text, params={"generations": now})))
        if now > 1 and sums[-1] - sums[-2] == sums[-2] - sums[-3]:
            break
    return str(sums[-1] + (FAR - now) * (sums[-1] - sums[-2]))


PLATEAU = tunnel("..#....#.#", lambda *near: 0xF4E63A4 >> int("".join(map(str, near)), 2) & 1)


def test_a_gain_can_be_steady_by_chance():
    assert first_steady_gain(PLATEAU) != solve(ID, 2, PLATEAU)


@pytest.mark.parametrize("size", [3, 5, 10, 30, 100])
def test_on_a_generated_input_the_first_steady_gain_is_the_lasting_one(size):
    for seed in range(5):
        text = generate(ID, size=size, seed=seed)
        assert first_steady_gain(text) == solve(ID, 2, text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (PLATEAU, "same amount twice"),
        (tunnel("#.#", lambda a, b, c, d, e: b), "after only 0 generations"),
        (tunnel("#", lambda a, b, c, d, e: b or c), "do not settle in 200"),
        (tunnel("#" * 250, lambda a, b, c, d, e: b and not (a and not c)), "do not settle in 200"),
    ],
    ids=["plateau", "early", "never", "late"],
)
def test_rarity_names_what_real_rows_never_do(text, named):
    puzzle = catalog.find(ID)
    assert named in catalog.generator(puzzle).rarity(read(puzzle, text).data)
