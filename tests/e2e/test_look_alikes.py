"""Inputs that several puzzles share."""

from playwright.sync_api import expect

import twostars

DIGITS = "1350"


def test_four_digits_are_solved_as_a_guess_until_the_visitor_chooses(visitor, page):
    visitor.open().paste(DIGITS)
    expect(visitor.answer(2)).to_have_text(twostars.solve("2018/11", 2, DIGITS))
    visitor.expect_stars(0)
    page.get_by_role("button", name="Switch to 2016 day 13").click()
    expect(visitor.answer(2)).to_have_text(twostars.solve("2016/13", 2, DIGITS))
    visitor.expect_stars(2)


def test_the_open_year_decides(visitor, page):
    visitor.open()
    page.get_by_role("radio", name="2016").check()
    visitor.paste(f"Your puzzle input is {DIGITS}.")
    expect(visitor.answer(1)).to_have_text(twostars.solve("2016/13", 1, DIGITS))
    expect(page.locator("#notices")).to_be_empty()


def test_a_word_is_offered_to_its_six_puzzles(visitor, page):
    word = twostars.generate("2016/17")
    visitor.open().paste(word)
    expect(visitor.alert.get_by_role("button")).to_have_count(6)
    visitor.expect_accessible()
    page.get_by_role("button", name="2016 day 17").click()
    expect(visitor.answer(2)).to_have_text(twostars.solve("2016/17", 2, word))
