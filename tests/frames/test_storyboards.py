import pytest

from twostars import NoAnswer
from twostars.frames import Frame, cells
from twostars.frames.ledgers import ROWS, Verdict, tally
from twostars.frames.stories import flood, listing, walk
from twostars.frames.views import chart, network, plotted, respelled
from twostars.lib.grids import Grid
from twostars.lib.search import breadth_first

MAZE = Grid(["S.#", "#..", "..E"])
LEGEND = {".": ("open", "empty"), "#": ("wall", "solid"), "S": ("start", "gold")}
LEGEND |= {"E": ("end", "gold")}


def film(trace):
    return [frame if isinstance(frame, Frame) else frame() for frame in trace]


def test_a_tally_shows_the_latest_rows_and_ends_at_the_total():
    def judge(number):
        return Verdict(number, "Judged.", [number], lambda: cells("Record", [number]))

    *steps, last = tally(range(20), judge, ["Score"], "{} in all.".format)
    assert (len(steps), last.answer, last.caption) == (20, 190, "190 in all.")
    rows = last.panels[1]["rows"]
    assert (len(rows), rows[-1][-1]) == (ROWS, ("190", "gold"))


def flooded(goal):
    steps = breadth_first([MAZE.find("S")], lambda at: MAZE.around(at, but="#"))
    return film(flood("Maze", MAZE, LEGEND, steps, lambda end: ("", end.cost), until=goal))


def test_a_flood_has_a_frame_for_each_cost_and_ends_on_the_route():
    *waves, last = flooded(lambda at: MAZE[at] == "E")
    assert waves[3].panels[0]["rows"] == ["So#", "#o@", ".@E"]
    assert (len(waves), last.answer, last.panels[0]["rows"]) == (5, 4, ["S*#", "#**", "ooE"])
    with pytest.raises(NoAnswer):
        flooded(lambda at: False)


def test_a_walk_leaves_a_trail():
    path = [MAZE.cell(point) for point in [(0, 0), (1, 0), (1, 1)]]
    frames = film(walk("Maze", MAZE, LEGEND, path, "{} {}".format, lambda at: ("", at)))
    assert [frame.panels[0]["rows"][0] for frame in frames] == ["@.#", "o@#", "oo#", "oo#"]


def test_a_listing_follows_the_line_that_runs():
    states = [(at, {"a": at * 2}) for at in range(101)]
    frames = film(listing(["inc a"] * 100, states, lambda state: ("", state[1]["a"])))
    lines, registers = frames[50].panels
    assert lines["rows"][lines["current"]][0] == ("50", "dim")
    assert (registers["items"], frames[-1].answer) == ([("100", "plain")], 200)


def test_large_things_are_cut_round_their_focus():
    area = Grid.filled(500, 400)
    spot = area.cell((499, 250))
    for panel in [
        *chart("Map", area, LEGEND, {"#": [spot]}, focus=spot),
        plotted("Plane", {"#": [(-(10**6), 0), (7, 10**6)]}, LEGEND, focus=(7, 10**6)),
    ]:
        [(x, y)] = panel["lit"]
        assert panel["rows"][y][x] == "#" and len("".join(panel["rows"])) < 30_000
    chain = {str(n): [str(n + 1)] for n in range(99)}
    assert {node["name"] for node in network("", chain, "50", size=3)["nodes"]} == {
        "49",
        "50",
        "51",
    }


def test_a_respelled_grid_changes_its_rows_alone():
    (panel,) = respelled([{"title": "F7", "rows": ["F-7"]}], "F7", "╭╮")
    assert panel == {"title": "F7", "rows": ["╭-╮"]}
