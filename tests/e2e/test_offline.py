"""Offline use, and the move from one deployment to the next."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import twostars
from tests.e2e.visitor import Visitor
from tools import site
from tools.environment import DIST
from tools.server import serving

LEFT = re.compile("left")
pytestmark = pytest.mark.browser_context_args(service_workers="allow")
CLEAR = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
KEPT = """async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""
# How the installing of the host's present build ends.
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => { installing.onstatechange = changed });
    return installing.state;
}"""


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    folder, entry = tmp_path_factory.mktemp("next"), site._entry
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "_entry", lambda puzzle: entry(puzzle) | {"title": "Next build"})
        site.build(folder)
    return folder


def test_after_one_visit_the_whole_site_works_with_no_server(page):
    with serving(DIST, "/sub/") as server:
        visitor = Visitor(page, server.url).open()
        expect(page.locator("#offline-status")).to_have_text("Works offline.")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert all((DIST / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"])
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.reload()
    text = twostars.generate("2020/12")
    visitor.paste(text)
    expect(visitor.answer(2)).to_have_text(twostars.solve("2020/12", 2, text))
    for view, shown in [
        ("Watch", "Play"),
        ("Approaches", "O("),
        ("Notes", "def part1"),
        ("Check my code", "script"),
    ]:
        visitor.show(view)
        expect(page.locator("#view")).to_contain_text(shown)
    expect(visitor.alert).to_have_count(0)
    assert visitor.errors == []


def test_a_new_build_is_announced_and_taken_up_whole_after_the_run(page, next_build):
    title = page.locator("#puzzle-title")
    with serving(DIST, "/sub/") as server:
        visitor = Visitor(page, server.url).open("#/2020/23")
        expect(page.locator("#offline-status")).to_have_text("Works offline.")
        server.folder = next_build
        page.reload()
        expect(visitor.button("Update now")).to_be_visible()
        expect(title).to_have_text("Crab Cups")
        visitor.show("Notes")  # a file of the old build, which the server no longer has
        expect(page.locator("#view")).to_contain_text("def part1")

        visitor.input.fill("198765432")
        page.get_by_text("Parameters", exact=True).click()
        page.get_by_label("moves (part 2)").fill("2000000000")
        visitor.button("Solve").click()
        expect(visitor.answer(1)).to_have_text("65439872")
        visitor.button("Update now").click()
        expect(page.locator("#banners")).to_contain_text("when this run ends")
        expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuetext", LEFT)
        expect(title).to_have_text("Crab Cups")
        visitor.button("Cancel").click()
        expect(title).to_have_text("Next build")
        expect(visitor.input).to_have_value("198765432")
        visitor.wait_for_python()
    assert visitor.errors == []


def test_a_cleared_cache_is_noticed_and_filled_again(page, next_build):
    status = page.locator("#offline-status")
    with serving(DIST, "/sub/") as server:
        visitor = Visitor(page, server.url).open("#/2020/23")
        expect(status).to_have_text("Works offline.")
        page.evaluate(CLEAR)
        server.prefix = "/elsewhere/"
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(status).to_contain_text("Not available offline.")
        server.prefix = "/sub/"
        visitor.button("Save a copy").click()
        expect(status).to_have_text("Works offline.")
        assert page.evaluate(KEPT) == len(site._precache(DIST)) - 1  # all but sw.js

        page.evaluate(CLEAR)
        server.folder = next_build  # so the old worker can no longer get the page that it knows
        page.reload()
        expect(page.locator("#puzzle-title")).to_have_text("Next build")
        visitor.wait_for_python()
    assert visitor.errors == []


def test_an_update_with_a_stale_page_is_dropped_until_the_host_has_caught_up(
    page, next_build, tmp_path
):
    stale = shutil.copytree(next_build, tmp_path / "stale")
    shutil.copy(DIST / "index.html", stale)
    with serving(DIST, "/sub/") as server:
        Visitor(page, server.url).open()
        expect(page.locator("#offline-status")).to_have_text("Works offline.")
        server.folder = stale
        assert page.evaluate(UPDATE) == "redundant"
        server.folder = next_build
        assert page.evaluate(UPDATE) == "installed"


def test_on_a_connection_that_saves_data_the_copy_waits_to_be_asked(page):
    page.add_init_script(
        "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    )
    with serving(DIST, "/sub/") as server:
        visitor = Visitor(page, server.url).open()
        ask = visitor.button("Keep a copy for offline use")
        expect(ask).to_be_visible()
        assert "/sub/sw.js" not in server.asked
        ask.click()
        expect(page.locator("#offline-status")).to_have_text("Works offline.")
        page.evaluate(CLEAR)
        page.reload()
        expect(ask).to_be_visible()
