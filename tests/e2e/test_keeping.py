"""What is remembered, and share links. The literal records and links here are version 1's."""

import base64
import json
import re
import zlib
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.e2e.visitor import Visitor

CUPS = "198765432"
STORED = {
    "twostars:settings": '{"version":1,"noSpoilers":true}',
    "twostars:draft": '{"version":1,"text":"18","params":{},"script":null,"stars":[],"earlier":[]}',
    "twostars:2020/23": '{"version":1,"text":"35142","params":{"1":{"moves":0}},'
    '"script":{"source":"print(4235)","helpers":[{"name":"util.py","source":"x = 1"}]},'
    '"stars":[1],"earlier":[{"field":"text","value":"54321","at":1798200000000}]}',
}


def link(payload, version=1):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(payload).encode()))
    return f"#/2020/23?share={version}.{packed.decode().rstrip('=')}"


def saved(page, name):
    return page.evaluate("name => localStorage.getItem('twostars:' + name)", name)


def test_version_1_records_open_whole(visitor, page):
    visitor.open(wait=False)
    page.evaluate("records => Object.assign(localStorage, records)", STORED)
    page.reload()
    expect(visitor.input).to_have_value("18")
    expect(page.get_by_role("switch")).to_be_checked()
    expect(page.locator("#star-count")).to_have_text("1 star earned")
    visitor.open("#/2020/23/check")
    expect(page.get_by_label("moves (part 1)")).to_have_value("0")
    expect(page.get_by_text("print(4235)")).to_be_visible()
    expect(page.locator("#view")).to_contain_text("util.py")
    visitor.button("Solve").click()
    visitor.button("Show part 1").click()
    expect(visitor.answer(1)).to_have_text("4235")
    page.get_by_text("Earlier versions").click()
    visitor.button("Restore").click()
    expect(visitor.input).to_have_value("54321")
    assert json.loads(saved(page, "2020/23"))["version"] == 2
    page.reload()
    visitor.button("Back to my input").click()
    expect(visitor.input).to_have_value("35142")
    expect(page.get_by_label("moves (part 1)")).to_have_value("0")
    expect(page.get_by_text("print(4235)")).to_be_visible()


def test_work_survives_a_crash_and_one_button_forgets_it(visitor, page, context, site):
    visitor.open().paste(CUPS)
    expect(visitor.answer(2)).not_to_be_empty()
    page.locator("#parameters summary").click()
    page.get_by_label("moves (part 1)").fill("7")
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")

    again = Visitor(context.new_page(), site.url).open("#/2020/23", wait=False)
    expect(again.input).to_have_value(CUPS)
    expect(again.page.get_by_label("moves (part 1)")).to_have_value("7")
    expect(again.page.locator("#star-count")).to_have_text("2 stars earned")
    again.page.evaluate("localStorage.setItem('another site', 'kept')")
    again.page.on("dialog", lambda dialog: dialog.accept())
    again.button("Forget everything").click()
    expect(again.input).to_have_value("")
    assert again.page.evaluate("Object.keys(localStorage)") == ["another site"]


def test_forgetting_clears_other_open_tabs(visitor, page, context, site):
    visitor.open("#/2020/23", wait=False).input.fill(CUPS)
    other = Visitor(context.new_page(), site.url).open(wait=False)
    other.page.on("dialog", lambda dialog: dialog.accept())
    other.button("Forget everything").click()
    expect(visitor.input).to_have_value("")
    assert page.evaluate("Object.keys(localStorage)") == []


@pytest.mark.parametrize(
    ("size", "said"), [(10**6, "too large to be saved"), (5 * 10**6, "more than 2,000,000")]
)
def test_a_huge_file_is_not_kept(visitor, page, size, said):
    visitor.open().paste(CUPS)
    visitor.expect_stars(2)
    large = {"name": "film", "mimeType": "text/plain", "buffer": b"z" * size}
    page.locator("#files").set_input_files(large)
    expect(page.locator("main")).to_contain_text(said)
    assert page.evaluate("JSON.stringify(localStorage).length") < 1000
    page.reload()
    visitor.expect_stars(2)


def test_include_my_input_is_unticked_for_each_new_text(visitor, page):
    visitor.open("#/2020/23", wait=False).input.fill("35142")
    page.get_by_text("Share", exact=True).click()
    tick, field = page.get_by_label("Include my input"), page.get_by_label("Link", exact=True)
    for change in (lambda: visitor.paste(CUPS), lambda: visitor.input.press("1")):
        tick.check()
        expect(field).to_have_value(re.compile("share="))
        change()
        expect(tick).not_to_be_checked()
        expect(field).to_have_value(re.compile("#/2020/23$"))


def test_a_shared_input_stays_in_the_address_and_earns_no_star(visitor, page):
    visitor.open(link({"params": {}, "text": CUPS}))
    expect(page.locator(".answer-caveat")).to_have_text([re.compile("borrowed")] * 2)
    visitor.show("Check my code")
    page.reload()
    expect(visitor.input).to_have_value(CUPS)
    expect(page.locator(".check-answer")).to_contain_text("borrowed input")
    expect(visitor.answer(2)).not_to_be_empty()
    visitor.expect_stars(0)


def test_a_links_constants_do_not_stick(visitor):
    visitor.open(link({"params": {"1": {"moves": 0}}})).paste(CUPS)
    expect(visitor.answer(1)).to_have_text("65439872")


def test_two_tabs_do_not_overwrite_each_other_unseen(visitor, page, context, site):
    visitor.open("#/2020/23", wait=False).input.fill("123456")
    other = Visitor(context.new_page(), site.url).open("#/2020/23", wait=False)
    other.input.press("End")
    other.input.press("7")
    expect(page.locator("#banners")).to_contain_text("Another tab")
    expect(visitor.input).to_have_value("123456")
    visitor.input.press("9")
    expect(page.locator("#banners")).to_contain_text("Earlier versions")
    expect(page.locator("#earlier-list code")).to_have_text("1234567")
    other.button("Load the other tab's").click()
    expect(other.input).to_have_value("1234569")


@pytest.mark.parametrize(
    ("cause", "script"),
    [
        ("full", "Storage.prototype.setItem = () => { throw new DOMException('quota'); }"),
        ("blocked", "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })"),
    ],
)
def test_the_page_works_without_storage(visitor, page, cause, script):
    page.add_init_script(script)
    visitor.open().paste(CUPS)
    expect(visitor.answer(1)).to_have_text("65439872")
    expect(page.locator("#banners")).to_contain_text(f"storage is {cause}")


def test_a_link_carries_view_parameters_and_a_ticked_input_and_overwrites_nothing(visitor, page):
    visitor.open("#/2020/23/notes").input.fill("35142")
    page.locator("#parameters summary").click()
    page.get_by_label("moves (part 1)").fill("0")
    page.get_by_text("Share", exact=True).click()
    field = page.get_by_label("Link", exact=True)
    expect(field).not_to_have_value("")
    without = field.input_value()
    packed = base64.urlsafe_b64decode(without.partition("share=1.")[2] + "==")
    assert json.loads(zlib.decompress(packed)) == {"params": {"1": {"moves": 0}}}
    page.get_by_label("Include my input").check()
    expect(field).not_to_have_value(without)
    expect(field).not_to_have_value("")
    shared = field.input_value()
    assert "#/2020/23/notes?" in shared

    visitor.input.fill(CUPS)
    page.get_by_label("moves (part 1)").fill("100")
    before = saved(page, "2020/23")
    page.goto(shared)
    expect(visitor.answer(1)).to_have_text("4235")
    assert saved(page, "2020/23") == before
    page.go_back()
    expect(visitor.input).to_have_value(CUPS)
    page.go_forward()
    expect(visitor.input).to_have_value("35142")
    visitor.button("Back to my own").click()
    expect(visitor.answer(1)).to_have_text("65439872")


def test_version_1_links_open_and_bad_ones_get_a_message(visitor, page):
    sound = link({"params": {"1": {"moves": 0}}, "text": "35142"})
    for route, message in [
        (sound[:-6], "damaged"),
        (link({"params": {}}, version=2), "newer version"),
        (link({"params": {"1": {"moves": "<b>"}}}), "damaged"),
        (link({"params": {}, "text": "0" * 5_000_000}), "too large"),
        ("#/2020/23?share=<img src=x>", "damaged"),
        ("#/2020/23?share=1." + "A" * 100_000, "too large"),
        ("#/<img src=x>/1", "no puzzle"),
    ]:
        expect(visitor.open(route, wait=False).alert).to_contain_text(message)
    visitor.open(sound)
    expect(visitor.answer(1)).to_have_text("4235")


def test_back_and_forward_move_between_puzzles_and_views(visitor, page):
    visitor.open("#/2020/23", wait=False).input.fill("35142")
    visitor.pick("2018/9")
    visitor.show("Notes")
    expect(visitor.input).to_have_value("")
    page.go_back()
    expect(page.locator("#view")).to_be_empty()
    page.go_back()
    expect(visitor.input).to_have_value("35142")
    page.go_forward()
    expect(page.locator("#puzzle-title")).to_have_text("Marble Mania")


def test_no_spoilers_covers_answers_pictures_and_notes_until_asked(visitor, page):
    visitor.open()
    page.get_by_role("switch", name="No spoilers").check()
    visitor.paste(CUPS)
    expect(visitor.button("Show part 2")).to_be_visible()
    for view in ("Watch", "Approaches", "Notes"):
        visitor.show(view)
        expect(page.locator("#view")).to_contain_text("covered")
    assert "65439872" not in page.content()
    visitor.button("Uncover").click()
    expect(page.locator("#view")).to_contain_text("Hint", ignore_case=True)
    visitor.button("Show part 1").click()
    expect(visitor.answer(1)).to_have_text("65439872")
    expect(visitor.answer(2)).to_be_empty()


def test_no_spoilers_covers_a_solvers_error(visitor, page):
    text = "\n".join(map(str, [*range(1, 26), 987_654]))
    reason = "No run of two or more numbers"
    visitor.open("#/2020/9/check?part=2").paste(text)
    expect(visitor.alert).to_contain_text(reason)
    page.get_by_role("switch", name="No spoilers").check()

    def expect_covered():
        expect(visitor.alert).to_contain_text("covered")
        assert reason not in page.locator("body").text_content()

    expect_covered()
    page.get_by_role("textbox", name="Your answer").fill("1")
    visitor.button("Check my answer").click()
    expect(visitor.alert).not_to_contain_text("Part 2")
    expect_covered()
    visitor.button("Show the reason").click()
    expect(visitor.alert).to_contain_text(reason)
