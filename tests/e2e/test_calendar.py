"""Finding a puzzle among all those of the catalogue."""

import pytest
from playwright.sync_api import expect

import twostars
from twostars import catalog

PUZZLES = twostars.puzzles()
YEARS = sorted({puzzle.id.partition("/")[0] for puzzle in PUZZLES})


def of_year(year):
    return [puzzle for puzzle in PUZZLES if puzzle.id.startswith(year)]


def test_one_year_shows_at_a_time_and_each_has_its_stars(visitor, page):
    visitor.open()
    expect(page.locator(".day")).to_have_count(len(of_year(YEARS[-1])))
    visitor.paste(twostars.generate("2020/2"))
    expect(page.get_by_role("radio", name="2020, 2 of 49 stars")).to_be_checked()
    expect(page.locator(".day[aria-current] .earned")).to_have_count(2)
    for year in YEARS:
        page.get_by_role("radio", name=year).check()
        expect(page.locator(".day")).to_have_count(len(of_year(year)))
    visitor.expect_stars(2)


def test_the_calendar_works_by_keyboard(visitor, page):
    visitor.open(wait=False).expect_accessible()
    page.get_by_role("radio", name=YEARS[-1]).focus()
    for key in ("ArrowLeft", "Tab", "Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    puzzle = of_year(YEARS[-2])[1]
    expect(page.locator("#puzzle-title")).to_have_text(puzzle.title)
    address = "https://adventofcode.com/" + puzzle.id.replace("/", "/day/")
    expect(page.get_by_role("link", name="Read the puzzle")).to_have_attribute("href", address)


def test_puzzles_are_found_by_title_and_by_technique(visitor, page):
    visitor.open(wait=False)
    find, found = page.get_by_label("Find a puzzle"), page.get_by_label("Puzzles found")
    puzzle = next(each for each in PUZZLES if catalog.meta(each).techniques)
    find.fill(catalog.meta(puzzle).techniques[0].upper())
    expect(found).to_contain_text(puzzle.title)
    visitor.expect_accessible()
    find.fill("<b>qqq")
    expect(page.locator("#calendar")).to_contain_text("No title or technique matches")
    find.fill("crab cup")
    find.press("Enter")
    expect(page.locator("#puzzle-title")).to_have_text("Crab Cups")
    expect(page.locator(".day[aria-current]")).to_be_focused()


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664), (860, 600), (1280, 720)])
def test_the_paste_box_is_on_the_first_screen(visitor, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    expect(visitor.open(wait=False).input).to_be_in_viewport(ratio=0.9)
