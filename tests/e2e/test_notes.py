from playwright.sync_api import expect

from twostars import catalog


def test_the_hint_opens_alone_and_the_source_is_what_runs(visitor):
    page = visitor.open("#/2020/23/notes", wait=False).page
    hint = page.get_by_text("A move changes which cup follows which")
    idea, source = page.get_by_role("heading", name="The idea"), page.locator(".listing code")
    page.get_by_text("A first hint").click()
    expect(hint).to_be_visible()
    expect(idea).to_be_hidden()
    expect(source.first).to_be_hidden()

    page.get_by_text("The whole story").click()
    expect(idea).to_be_visible()
    expect(source.first.locator(".nf", has_text="part1")).to_be_visible()
    expect(source.last).to_be_hidden()
    with open(
        catalog.module(catalog.find("2020/23"), "solution").__file__, encoding="utf-8"
    ) as file:
        assert source.first.text_content() == file.read()
    visitor.expect_accessible()


def test_notes_that_fail_to_load_can_be_tried_again(visitor):
    visitor.page.route("**/notes/*.json", lambda route: route.abort(), times=1)
    visitor.open("#/2020/23/notes", wait=False)
    visitor.button("Try again").click()
    expect(visitor.page.get_by_text("A first hint")).to_be_visible()
