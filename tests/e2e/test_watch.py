import json
import re
from typing import get_args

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


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (390, 664), (320, 568)])
def test_play_brings_the_picture_and_its_controls_into_sight(visitor, width, height):
    page = visitor.page
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(reduced_motion="reduce")
    visitor.open("#/2020/11/watch").paste(twostars.generate("2020/11", size=30))
    visitor.button("Play").evaluate("(play) => play.scrollIntoView({ block: 'end' })")
    visitor.button("Play").click()
    expect(page.locator(".surface").first).to_be_in_viewport(ratio=0.99)
    controls = page.locator(".player-controls")
    expect(controls).to_be_in_viewport(ratio=0.99)
    assert controls.evaluate("(box) => box.scrollWidth - box.clientWidth") == 0


def wide_grid(rows, x, lit):
    rows = ["." * 300] * rows
    rows[-1] = "." * x + ("." if lit else "@") + "." * (299 - x)
    legend = {".": ("floor", "empty"), "@": ("it", "hot")}
    return frames.grid("T", rows, legend, lit=[(x, len(rows) - 1)] * lit)


@pytest.mark.parametrize(
    "panel",
    [
        wide_grid(100, 200, lit=True),
        wide_grid(100, 200, lit=False),
        frames.hexes("T", [Dots([(-70, 0)], "solid"), Dots([(20, 40)], "hot")], radius=80),
        frames.graph(
            "T",
            [Node(f"{n}", "hot" if n == 50 else "plain") for n in range(60)],
            [Edge(f"{n}", f"{n + 1}") for n in range(59)],
        ),
    ],
    ids=["lit", "hot", "hex", "graph"],
)
def test_enlarge_opens_at_the_action(page, panel):
    red = ".tone-hot { --tone: #f00; --tone-fill: #f00; --tone-wash: #f00 }"
    pictures.draw(page, film(panel), [0], 400, red)
    page.get_by_role("button", name="Enlarge").click()
    assert page.locator(".scrolls").evaluate(
        """(box) => {
            const canvas = box.firstChild;
            const seen = [box.scrollLeft, box.scrollTop, box.clientWidth, box.clientHeight];
            const { data } = canvas.getContext("2d").getImageData(...seen);
            return data.some((red, at) => at % 4 == 0 && red == 255 && data[at + 1] == 0);
        }"""
    )


def test_a_tree_keeps_its_children_in_order(page):
    page.add_script_tag(content=pictures.bundled("web/frames/layers.js", "layers"))
    places = page.evaluate(
        """() => {
            const sizes = new Map([..."rabcxyz"].map((name) => [name, [30, 30]]));
            const edges = ["ra", "rb", "rc", "bx", "by", "bz"].map(
                ([source, target]) => ({ source, target }));
            return [["TB", "x"], ["LR", "y"]].flatMap(([direction, axis]) => {
                const { boxes } = layers.inLayers(sizes, edges, direction);
                return ["abc", "xyz"].map((row) => [...row].map((name) => boxes.get(name)[axis]));
            });
        }"""
    )
    assert places == [sorted(row) for row in places]


# The least and greatest luminance within each of some boxes of a screenshot.
LUMINANCES = """async ([bytes, boxes]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return boxes.map(({ x, y, width, height }) => {
        const { data } = pen.getImageData(x - 2, y - 2, width + 4, height + 4);
        const light = (at) => (data[at] / 255) ** 2.2;
        const all = Array.from({ length: data.length / 4 }, (_, n) =>
            0.2126 * light(4 * n) + 0.7152 * light(4 * n + 1) + 0.0722 * light(4 * n + 2));
        return [Math.min(...all), Math.max(...all)];
    });
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_swatch_of_a_key_can_be_seen(page, scheme):
    tones = get_args(frames.Tone)
    dots = [Dots([(0, 0)], tone, f"{tone} dot") for tone in tones]
    panels = [
        frames.hexes("T", [group._replace(label=f"{group.tone} tile") for group in dots], radius=1),
        frames.path("T", [Line([(0, 0), (1, 1)], tone, f"{tone} line") for tone in tones], dots),
        frames.cells("T", [(1, tone) for tone in tones], key={t: f"{t} box" for t in tones}),
    ]
    page.emulate_media(color_scheme=scheme)
    pictures.draw(page, film(*panels), range(3), 400)
    boxes = page.locator(".key li > *").evaluate_all(
        "(all) => all.map((swatch) => swatch.getBoundingClientRect().toJSON())"
    )
    seen = page.evaluate(LUMINANCES, [list(page.screenshot(full_page=True)), boxes])
    names = page.locator(".key li").all_text_contents()
    assert len(names) == len(seen) == 4 * len(tones)
    assert [name for name, (low, high) in zip(names, seen) if high + 0.05 < 2 * (low + 0.05)] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_black_tiles_are_black_on_a_white_floor(page, scheme):
    reading = detection.read(catalog.find("2020/24"), Paste("ew\n"))
    page.emulate_media(color_scheme=scheme)
    pictures.draw(page, watching.record(reading, 1).frames[-1:], [0], 400)
    centre, beside = page.locator("canvas").evaluate(
        """(canvas) => [0, 45].map((right) => canvas.getContext("2d")
            .getImageData(canvas.width / 2 + right, canvas.height / 2, 1, 1).data[1])"""
    )
    assert centre < 50 and beside > 200
