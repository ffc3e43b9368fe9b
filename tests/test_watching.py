import json
from itertools import pairwise

import pytest

from twostars import bridge, catalog
from twostars.frames import Frame, cells
from twostars.services import detection, watching
from twostars.text import Paste


@pytest.fixture
def record(monkeypatch):
    """Records a made-up trace."""
    reading = detection.read(catalog.find("2020/23"), Paste("614352"))

    def recorded(frames):
        monkeypatch.setattr(catalog, "trace", lambda _: lambda *_, **__: iter(frames))
        film = watching.record(reading, 1)
        return film, [json.loads(frame) for frame in film.frames]

    return recorded


def counting(steps, padding=""):
    yield from (Frame(f"{step}{padding}", []) for step in range(steps - 1))
    yield Frame("The end", [], 42)


def test_a_short_run_is_kept_whole(record):
    film, frames = record(counting(300))
    assert [frame["step"] for frame in frames] == list(range(300))
    assert (film.steps, film.answer) == (300, "42")


@pytest.mark.parametrize("steps", [401, 402, 750, 751, 20_000])
def test_a_long_run_keeps_its_opening_its_end_and_an_even_sample(record, steps):
    film, frames = record(counting(steps))
    kept = [frame["step"] for frame in frames]
    assert film.steps == steps
    assert watching.MAX_FRAMES // 2 <= len(kept) <= watching.MAX_FRAMES
    assert kept[:51] == list(range(51))
    [stride] = {b - a for a, b in pairwise(kept[50:-1])}
    assert kept[-1] == steps - 1
    assert 0 < kept[-1] - kept[-2] <= stride
    assert all(frame["caption"] == str(frame["step"]) for frame in frames[:-1])


def test_large_frames_are_thinned_sooner(record, monkeypatch):
    monkeypatch.setattr(watching, "MAX_BYTES", 150_000)
    film, _ = record(counting(390, "x" * 1000))
    assert sum(map(len, film.frames)) <= 150_000


def test_a_frame_that_is_dropped_is_seldom_built(record):
    built = []

    def lazy():
        built.append(None)
        return Frame("", [])

    record([*[lazy] * 100_000, Frame("The end", [], 0)])
    assert len(built) < 2_000


def test_a_frame_shows_its_state_as_it_was_then(record):
    def growing():
        panel = cells("Stack", [])
        for height in range(3):
            yield Frame("", [panel], height if height == 2 else None)
            panel["items"].append(("x", "plain"))

    _, frames = record(growing())
    assert [len(frame["panels"][0]["items"]) for frame in frames] == [0, 1, 2]


def test_the_page_gets_a_film_that_follows_its_parameters():
    request = {"puzzle": "2020/23", "text": "614352", "part": 1, "params": {"moves": 1}}
    film = json.loads(bridge.handle("watch", json.dumps(request), lambda _: None))["result"]
    assert (len(film["frames"]), film["answer"]) == (film["steps"], "43265")
