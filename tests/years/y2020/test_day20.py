from itertools import product
from random import Random

import pytest

from tests.support import Trial, read
from twostars import NoAnswer, TooLarge, catalog, generate, solve
from twostars.years.y2020.day20_jurassic_jigsaw import assembly, solution
from twostars.years.y2020.day20_jurassic_jigsaw.generate import shrinks
from twostars.years.y2020.day20_jurassic_jigsaw.monsters import MONSTER

ID = "2020/20"
TRIAL = Trial(sizes=(9, 16))


def written(tiles):
    return "".join(f"Tile {n}:\n" + "\n".join(rows) + "\n\n" for n, rows in enumerate(tiles, 2))


def outcome(text, part, approach=None):
    try:
        return solve(ID, part, text, approach=approach)
    except NoAnswer:
        return None


def test_a_view_has_the_edges_of_the_turned_tile():
    rows = ["abc", "def", "ghi"]
    expected = [(1, turn, *assembly.edges(assembly.turned(rows, turn))) for turn in range(8)]
    assert assembly.views_of(1, rows) == expected


def test_edges_that_fit_in_several_ways_agree_with_trying_everything():
    rng, outcomes = Random(20), []
    for _ in range(12):
        sheet = ["".join(rng.choices(".#", k=16)) for _ in range(16)]
        cut = [[r[x : x + 6] for r in sheet[y : y + 6]] for y, x in product((0, 5, 10), repeat=2)]
        text = written(assembly.turned(rows, rng.randrange(8)) for rows in rng.sample(cut, 9))
        outcomes.append(outcome(text, 1))
        assert outcomes[-1] == outcome(text, 1, "try-everything")
    assert any(outcomes)


@pytest.mark.parametrize("turn", range(8))
def test_a_corner_is_found_whichever_way_it_lies(turn, monkeypatch):
    monkeypatch.setattr(assembly, "TRIES", assembly.TRIES._replace(most=0))
    tiles = read(catalog.find(ID), generate(ID, size=25)).data
    laid = next(assembly.assemblies(tiles))
    for place, upright in ((0, 0), (4, 2), (20, 1), (24, 3)):
        rows = assembly.turned(tiles[laid[place].tile], laid[place].turn)
        tiles[laid[place].tile] = assembly.turned(assembly.turned(rows, upright), turn)
    assert solution.part1(tiles) == solution.corner_product([view.tile for view in laid])


def test_blank_tiles_have_no_single_set_of_corners():
    with pytest.raises(NoAnswer, match="several ways"):
        solve(ID, 1, written([["..."] * 3] * 9))


def test_a_search_that_cannot_finish_is_refused(monkeypatch):
    monkeypatch.setattr(assembly, "TRIES", assembly.TRIES._replace(most=1_000))
    with pytest.raises(TooLarge):
        solve(ID, 2, written([["..."] * 3] * 9))


def one_tile(rows):
    size = 24
    return written(
        [
            ["." * size, *(f".{r:23}".replace(" ", ".") for r in rows)]
            + ["." * size] * (23 - len(rows))
        ]
    )


def test_a_monster_does_not_wrap_round_the_picture():
    rows = [" " * 8 + row[:14] for row in MONSTER] + [""]
    rows = [a[14:].ljust(6) + b[6:] for a, b in zip(["", *MONSTER], rows)]
    assert solve(ID, 2, one_tile(rows)) == "15"
    assert solve(ID, 2, one_tile(MONSTER)) == "0"


def test_monsters_that_face_different_ways_may_have_no_answer():
    with pytest.raises(NoAnswer, match="orientations"):
        solve(ID, 2, one_tile([*MONSTER, *MONSTER, "", *MONSTER[::-1]]))


def test_shrunk_inputs_still_fit_together():
    sizes = set()
    for text in shrinks(generate(ID, size=16)):
        assert solve(ID, 1, text)
        sizes.add(len(read(catalog.find(ID), text).data))
    assert sizes == {4, 9, 16}
