"""A real input, its constants, its stars and its script, in careless hands."""

import re

import pytest
from playwright.sync_api import expect

import twostars
from tests.e2e.test_check import file, write

CUPS = "198765432"
SHORT_XMAS = "\n".join(map(str, [3, 8, 1, 20, 6, 9, 50, 4, 30, 16, *range(60, 70)]))


def solved(visitor, puzzle, text):
    """Wait for a text's answers, as given with the real constants."""
    for part in (1, 2):
        expect(visitor.answer(part)).to_have_text(twostars.solve(puzzle, part, text))


def back_to(visitor, text):
    visitor.button("Back to my input").click()
    expect(visitor.input).to_have_value(text)


def test_constants_stay_with_their_text_and_are_named_beside_each_result(visitor, page):
    visitor.open("#/2020/9").paste(SHORT_XMAS)
    visitor.button("Use preamble=5").click()
    expect(page.locator(".answer").first).to_contain_text("preamble=5")
    visitor.show("Watch")
    page.reload()
    expect(page.locator("#view")).to_contain_text("preamble=5")
    visitor.show("Check my code")
    expect(page.locator(".check-answer")).to_contain_text("preamble=5")
    visitor.expect_stars(0)

    real = twostars.generate("2020/9")
    visitor.paste(real)
    solved(visitor, "2020/9", real)
    expect(page.get_by_label("preamble")).to_have_value("25")
    expect(page.locator(".answer > .earned")).to_have_count(2)
    visitor.expect_stars(2)


def test_stars_are_for_the_real_input_with_the_real_constants(visitor, page):
    visitor.open("#/2020/23").paste("389125467")
    expect(page.locator(".answer-caveat")).to_have_text([re.compile("No star")] * 2)
    visitor.button("Try a long run").click()
    expect(page.locator(".answer").first).to_contain_text("borrowed")
    visitor.input.press("ControlOrMeta+a")
    visitor.input.press_sequentially(CUPS)
    expect(page.get_by_label("moves (part 2)")).to_have_value("10000000")
    visitor.expect_stars(0)
    page.get_by_label("moves (part 2)").fill("5")
    visitor.button("Solve").click()
    expect(page.locator(".answer").last).to_contain_text("moves=5")
    expect(page.locator(".answer > .earned")).to_have_count(1)
    visitor.expect_stars(1)


def test_no_draft_displaces_the_real_input(visitor, page):
    visitor.open().paste("7857")
    visitor.button("It is 2018 day 11: Chronal Charge").click()
    visitor.expect_stars(2)
    visitor.input.press("End")
    for _ in "7857":
        visitor.input.press("Backspace")
    page.keyboard.insert_text("190691")
    visitor.button("Solve").click()
    solved(visitor, "2018/14", "190691")
    visitor.button("It is 2018 day 14: Chocolate Charts").click()
    visitor.expect_stars(4)

    visitor.paste("no puzzle's text")
    expect(visitor.alert).to_be_visible()
    back_to(visitor, "190691")
    visitor.paste("no puzzle's text")
    visitor.pick("2018/11")
    back_to(visitor, "7857")

    page.keyboard.insert_text(twostars.generate("2018/12"))
    back_to(visitor, "7857")

    for example in range(11, 24):
        visitor.paste(str(example))
    page.reload()
    expect(visitor.input).to_have_value("23")
    visitor.expect_accessible()
    back_to(visitor, "7857")


def test_an_input_is_guarded_even_if_its_run_is_cut_short(visitor, page):
    visitor.open("#/2020/23")
    page.get_by_text("Parameters").click()
    page.get_by_label("moves (part 2)").fill("2000000000")
    visitor.paste(CUPS)
    expect(visitor.answer(1)).not_to_be_empty()
    visitor.paste("35142")
    visitor.expect_stars(1)
    visitor.show("Check my code")
    expect(page.locator(".check-answer")).to_contain_text("For a draft")
    back_to(visitor, CUPS)


def test_a_second_real_input_is_a_draft_until_the_visitor_says_otherwise(visitor, page):
    mine, other = (twostars.generate("2020/2", seed=seed) for seed in (1, 2))
    visitor.open().paste(mine)
    visitor.expect_stars(2)
    visitor.pick("2020/12")
    visitor.paste(other)
    visitor.button("Switch to 2020 day 2: Password Philosophy").click()
    solved(visitor, "2020/2", other)
    expect(page.locator(".answer > .earned")).to_have_count(0)
    back_to(visitor, mine)
    visitor.paste(other)
    visitor.button("Make this my input").click()
    expect(page.locator(".answer > .earned")).to_have_count(2)
    expect(page.locator("#earlier-list li").first).to_contain_text(mine[:8])
    visitor.pick("2020/12")
    expect(visitor.input).to_have_value("")


def test_detect_instead_detects_the_text(visitor, page):
    text = twostars.generate("2020/2")
    visitor.open("#/2020/12").paste(text)
    visitor.show("Detect instead")
    solved(visitor, "2020/2", text)
    expect(visitor.input).to_have_value(text)


def test_a_look_alike_earns_no_star_until_it_is_confirmed(visitor, page):
    visitor.open().paste("7857")
    expect(page.get_by_role("button", name="Switch to 2016 day 13")).to_be_visible()
    page.reload()
    expect(page.locator(".answer").last).to_contain_text("No star")
    visitor.expect_stars(0)
    visitor.button("It is 2018 day 11: Chronal Charge").click()
    visitor.expect_stars(2)


def test_a_long_run_stays_on_the_open_puzzle(visitor, page):
    without = "2020/1"
    visitor.open(f"#/{without}")
    expect(visitor.button("Try a long run")).to_be_hidden()
    page.get_by_role("link", name="Detect instead").click()
    visitor.button("Try a long run").click()
    expect(page.locator("#puzzle-about")).to_contain_text("picked at random")


def test_a_folder_is_grouped_by_year_and_an_opened_row_stops_nothing(visitor, page, tmp_path):
    passwords, short = twostars.generate("2020/2"), twostars.generate("2020/2", size=5)
    files = {
        "a/example.txt": short,
        "a/input.txt": passwords,
        "b/example.txt": "918765432",
        "b/input.txt": CUPS,
        **{f"c/{seed}.txt": twostars.generate("2020/15", seed=seed) for seed in range(3)},
        "d/input.txt": twostars.generate("2018/8"),
        "notes.md": "No input.",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    visitor.open().page.locator("#folder").set_input_files(tmp_path)
    page.get_by_role("button", name="a/example.txt").click()
    expect(page.locator("#batch")).to_contain_text("8 answered in full")
    expect(page.locator(".batch-group")).to_have_text(
        ["2018 1 file", "2020 7 files", "Other files 1 file"]
    )
    days = re.findall(r"2020 day (\d+)", page.locator("#batch").inner_text())
    assert days == ["2", "2", "15", "15", "15", "23", "23"]
    visitor.expect_accessible()
    expect(visitor.input).to_have_value(short)
    back_to(visitor, passwords)
    visitor.pick("2020/23")
    expect(visitor.input).to_have_value(CUPS)


@pytest.fixture
def editor(visitor, page):
    visitor.open("#/2020/10/check", wait=False)
    write(visitor, "print('mine')")
    return page.get_by_role("textbox", name="Your script")


def test_the_demonstration_costs_no_script(visitor, page, editor):
    visitor.button("See a demonstration").click()
    visitor.button("Back to my script").click()
    editor.press("ControlOrMeta+z")
    expect(editor).to_have_text("print('mine')")
    visitor.button("See a demonstration").click()
    write(visitor, "print('pasted')")
    page.reload()
    assert page.url.endswith("#/2020/10/check")
    expect(editor).to_have_text("print('pasted')")
    expect(page.locator("#earlier-list code")).to_have_text("print('mine')")


def test_an_opened_script_leaves_an_earlier_version(visitor, page, editor):
    page.get_by_label("Script file").set_input_files(file("day10.py", "print('mine!')"))
    expect(editor).to_have_text("print('mine!')")
    page.get_by_text("Earlier versions").click()
    visitor.button("Restore").click()
    expect(editor).to_have_text("print('mine')")
