import json
import re

import pytest
from playwright.sync_api import expect

import twostars
from tools import pictures
from twostars import catalog, frames
from twostars.frames import Dots, Edge, Line, Node
from twostars.services import detection, watching
from twostars.text import Paste

CUPS = "614352"
MARKUP = "<img src=x>"

# For each kind: a panel whose one marked thing has the given tone, and what is said of it.
KINDS = {
    "grid": (
        lambda tone: frames.grid("T", [".#", ".."], {"#": ("it", tone), ".": ("floor", "empty")}),
        "A grid 2 wide and 2 high. floor: 3; it: 1",
    ),
    "hex": (
        lambda tone: frames.hexes("T", [Dots([(1, 0), (0, 1)], tone, "it")], radius=2),
        "Hexagons up to 2 steps from the centre. it: 2",
    ),
    "ring": (
        lambda tone: frames.ring("T", [1, (2, tone), "…"], key={tone: "it"}),
        "Clockwise: 1, 2 (it), …",
    ),
    "cells": (lambda tone: frames.cells("T", [1, (MARKUP, tone)], key={tone: "it"}), MARKUP),
    "path": (
        lambda tone: frames.path("T", [Line([(0, 0), (3, 4)])], [Dots([(3, 4)], tone, "it")]),
        "it: at (3, 4)",
    ),
    "graph": (
        lambda tone: frames.graph(
            "T", [Node("a", tone), Node("__proto__")], [Edge("a", "__proto__")], key={tone: "it"}
        ),
        "a (it) leads to __proto__",
    ),
    "table": (lambda tone: frames.table("T", ["A"], [[(MARKUP, tone)]], key={tone: "it"}), MARKUP),
    "series": (
        lambda tone: frames.series("T", [Line([(1, 5), (2, 9)], tone, "it")], axes=("x", "y")),
        "A chart of y against x. it: 2 points, the last at (2, 9)",
    ),
}
ONE_COLOUR = (
    "[class*=tone-] { --tone: #000; --tone-fill: #000; --tone-wash: #ccc; --tone-on: #fff }"
)


def film(*panels):
    return [json.dumps({"step": 0, "caption": "", "panels": [panel]}) for panel in panels]


def test_each_kind_is_described_keyed_and_legible_without_colour(page):
    tones = ["blue", "green", "violet", "gold", "good", "bad", "hot"]
    panels = [make(tone) for make, _ in KINDS.values() for tone in tones]
    pictures.draw(page, film(*panels), range(len(panels)), 300, ONE_COLOUR)
    for kind, (_, words) in KINDS.items():
        figures = page.locator(f"figure[data-kind={kind}]")
        assert words in figures.first.aria_snapshot()
        expect(figures.first.get_by_role("list", name="Key")).to_contain_text("it")
        looks = figures.evaluate_all(
            """(figures) => figures.map((figure) => figure.querySelector("canvas")?.toDataURL()
                ?? figure.querySelector(":is(td, .cell) path").getAttribute("d"))"""
        )
        assert len(set(looks)) == len(tones), kind
    assert page.locator("img").count() == 0


def test_empty_panels_draw_and_a_scene_keeps_its_height(page):
    pairs = [
        (frames.grid("T", [], {}), frames.grid("T", ["##"] * 9, {"#": ("", "solid")})),
        (frames.hexes("T", [], radius=0), frames.hexes("T", [], radius=9)),
        (frames.ring("T", []), frames.ring("T", range(10**6, 10**6 + 64))),
        (frames.cells("T", []), frames.cells("T", range(60))),
        (frames.path("T"), frames.path("T", [Line([(0, 0), (1e12, 5)])])),
        (
            frames.graph("T", [], []),
            frames.graph("T", [Node("a")], [Edge("a", "a"), Edge("a", "b")]),
        ),
        (frames.table("T", ["A"], []), frames.table("T", ["A"], [[1]] * 9)),
        (
            frames.series("T", axes=("x", "y")),
            frames.series("T", [Line([(1, 1e30)])], axes=("x", "y"), bars=True),
        ),
    ]
    pictures.draw(page, film(*(panel for pair in pairs for panel in pair)), range(16), 400)
    heights = page.locator(".stage").evaluate_all("(all) => all.map((one) => one.offsetHeight)")
    assert heights[::2] == heights[1::2]


@pytest.mark.browser_context_args(device_scale_factor=2)
def test_a_canvas_follows_the_screen_the_theme_and_its_room(page):
    pictures.draw(
        page, film(frames.grid("T", ["#" * 200] * 50, {"#": ("wall", "solid")})), [0], 600
    )
    canvas = page.locator("canvas")
    expect(canvas).to_have_attribute("width", "1200")
    page.locator("section").evaluate("(section) => { section.style.width = '400px' }")
    expect(canvas).to_have_attribute("width", "800")
    light = canvas.evaluate("(canvas) => canvas.toDataURL()")
    page.emulate_media(color_scheme="dark")
    page.wait_for_function(
        "(was) => document.querySelector('canvas').toDataURL() != was", arg=light
    )
    page.get_by_role("button", name="Enlarge").click()
    expect(canvas).to_have_css("width", "3200px")


def test_a_run_is_stepped_played_and_scrubbed(visitor):
    reading = detection.read(catalog.find("2020/23"), Paste(CUPS))
    captions = [json.loads(frame)["caption"] for frame in watching.record(reading, 1).frames]
    last = len(captions)
    page = visitor.open("#/2020/23/watch").page
    visitor.paste(CUPS)
    step, caption = page.get_by_test_id("step"), page.get_by_test_id("caption")
    expect(step).to_have_text(f"Step 1 of {last}")
    expect(page.get_by_test_id("sampled")).to_be_empty()
    visitor.button("Next step").click()
    expect(caption).to_have_text(captions[1])
    for key, reached in [("ArrowRight", 3), ("PageDown", 13), ("ArrowLeft", 12), ("End", last)]:
        page.keyboard.press(key)
        expect(step).to_have_text(f"Step {reached} of {last}")
    expect(caption).to_contain_text(f"Answer: {twostars.solve('2020/23', 1, CUPS)}")
    visitor.expect_accessible()

    page.get_by_role("slider", name="Step").fill("90")
    expect(caption).to_have_text(captions[90])
    page.get_by_label("Speed").select_option("32")
    visitor.button("Play").click()
    expect(step).to_have_text(f"Step {last} of {last}")
    page.get_by_label("Speed").select_option("1")
    visitor.button("Play").click()  # from the start again
    page.get_by_role("slider", name="Step").press("Space")
    expect(visitor.button("Play")).to_be_visible()
    expect(step).to_have_text(re.compile(r"Step \d of"))

    page.get_by_role("radio", name="Part 2").check()
    visitor.button("Last step").click()
    expect(caption).to_contain_text(f"Answer: {twostars.solve('2020/23', 2, CUPS)}")


def test_a_long_run_is_sampled_and_a_recording_can_be_stopped(visitor):
    page = visitor.open("#/2020/2/watch").page
    visitor.paste(twostars.generate("2020/2", size=1000))
    expect(page.get_by_test_id("sampled")).to_contain_text(re.compile(r"\d+ of its 1,00\d steps"))
    visitor.expect_accessible()

    # In one task, so that Python cannot finish first.
    shown = page.get_by_role("radio", name="Part 2").evaluate(
        """(radio) => {
            const view = radio.closest("[data-view]");
            radio.click();
            const [bar, stop] = view.querySelectorAll("[role=progressbar], button");
            stop.focus();
            stop.click();
            return [bar.ariaLabel, stop.textContent];
        }"""
    )
    assert shown == ["Recording part 2", "Stop recording"]
    expect(visitor.button("Record again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(visitor.button("Play")).to_be_focused()
