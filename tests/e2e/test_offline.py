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


def test_a_new_build_is_announced_and_taken_up_whole_after_the_run(page, tmp_path, monkeypatch):
    shutil.copytree(DIST, tmp_path / "old")
    entry = site._entry
    monkeypatch.setattr(site, "_entry", lambda puzzle: entry(puzzle) | {"title": "Next build"})
    site.build(tmp_path / "new")
    title = page.locator("#puzzle-title")
    with serving(tmp_path / "old", "/sub/") as server:
        visitor = Visitor(page, server.url).open("#/2020/23")
        expect(page.locator("#offline-status")).to_have_text("Works offline.")
        server.folder = tmp_path / "new"
        page.reload()
        expect(visitor.button("Update now")).to_be_visible()
        expect(title).to_have_text("Crab Cups")
        visitor.show("Notes")  # a file of the old build, which the server no longer has
        expect(page.locator("#view")).to_contain_text("def part1")

        visitor.input.fill("198765432")
        page.get_by_text("Parameters").click()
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
