"""Help in any language: the named mistake, the ladder of small inputs, and the working."""

from pathlib import Path

from playwright.sync_api import expect

import twostars
from tests.check.test_naming import either_or_both
from tests.e2e.test_check import check

SENTENCE = "letter in both positions"
SCRIPT = """
rows = (line.replace("-", " ").replace(":", "").split() for line in open("input.txt"))
print(sum(letter in (word[int(a) - 1], word[int(b) - 1]) for a, b, letter, word in rows))
"""


def part_2(visitor):
    page = visitor.open("#/2020/2/check").page
    page.get_by_role("radio", name="Part 2").check()
    return page


def test_a_wrong_answer_is_named_and_ours_stays_covered(visitor):
    page, text = part_2(visitor), twostars.generate("2020/2")
    page.get_by_role("switch", name="No spoilers").check()
    visitor.paste(text)
    expect(visitor.button("Check my answer")).to_be_enabled()
    field, right = (
        page.get_by_role("textbox", name="Your answer"),
        twostars.solve("2020/2", 2, text),
    )
    field.fill(str(either_or_both(text)))
    field.press("Enter")
    expect(page.get_by_test_id("mistake")).to_contain_text(SENTENCE)
    expect(page.get_by_test_id("working")).to_have_count(0)
    visitor.button("Show the steps").click()
    expect(page.get_by_test_id("working")).to_be_focused()
    assert right not in page.locator(".check").inner_text()
    visitor.expect_accessible()
    field.fill(str(int(right) + 1))
    field.press("Enter")
    hint = visitor.button("Show a hint that all but gives the answer")
    expect(hint).to_be_visible()
    expect(page.get_by_test_id("mistake")).to_have_count(0)


def test_another_language_leads_to_the_ladder_and_its_first_mismatch(visitor):
    page = part_2(visitor)
    result = check(visitor, 'fn main() {\n    println!("1");\n}', "Cannot run here")
    expect(result).to_contain_text("looks like Rust")
    expect(result).to_contain_text("--run")
    visitor.button("Try small inputs").click()
    field = page.get_by_role("textbox", name="What your program printed")
    expect(field).to_be_focused()
    for number in range(1, 6):
        text = page.get_by_test_id("rung").text_content()
        field.fill(f"Part 2: {either_or_both(text)}")
        field.press("Enter")
        expect(page.get_by_test_id("rung-status")).to_contain_text(f"ight for input {number}.")
        if str(either_or_both(text)) != twostars.solve("2020/2", 2, text):
            break
    mismatch = page.get_by_role("region", name="Mismatch")
    expect(mismatch).to_contain_text(SENTENCE)
    expect(mismatch.get_by_test_id("working")).to_be_visible()
    with page.expect_download() as download:
        visitor.button("Download").click()
    assert Path(download.value.path()).read_text() == text
    visitor.expect_accessible()


def test_a_script_is_told_its_mistake_and_then_that_it_is_mended(visitor):
    part_2(visitor)
    result = check(visitor, SCRIPT, "Wrong")
    expect(result.get_by_test_id("mistake")).to_contain_text(SENTENCE)
    expect(result.get_by_test_id("working")).to_be_visible()
    mended = SCRIPT.replace("letter in (", "1 == (").replace("- 1])", "- 1]).count(letter)")
    expect(check(visitor, mended, "Agrees")).to_contain_text("is now right on")


def test_a_rung_unlike_real_inputs_says_so(visitor):
    page = visitor.open("#/2020/1/check").page
    visitor.button("Get small inputs").click()
    visitor.button("Input 3, not tried").click()
    field = page.get_by_role("textbox", name="What your program printed")
    field.fill(str(1010 * 1010))
    field.press("Enter")
    mismatch = page.get_by_role("region", name="Mismatch")
    expect(mismatch).to_contain_text("paired with itself")
    expect(mismatch).to_contain_text("may still be right on yours")
