"""Long runs, bad inputs, files and failures."""

import re

from playwright.sync_api import expect

import twostars

CUPS, ANSWERS = "198765432", ("65439872", "169725293850")
MARKUP = "<img src=x onerror=document.title=1234567>"


def solver(page):
    return page.workers[0]


def test_progress_rises_cancel_stops_and_the_next_solve_works(visitor, page):
    visitor.open("#/2020/23").button("Try a long run").click()
    expect(visitor.answer(1)).not_to_be_empty()
    bar, seen = page.get_by_role("progressbar"), set()
    expect(bar).to_have_attribute("aria-valuetext", re.compile("left"))
    while len(seen) < 3:
        value = int(bar.get_attribute("aria-valuenow"))
        assert value >= max(seen, default=0)
        seen.add(value)
    visitor.button("Cancel").click()
    expect(bar).to_be_hidden()
    expect(visitor.answer(2)).to_be_empty()
    visitor.paste(CUPS)
    expect(visitor.answer(2)).to_have_text(ANSWERS[1])
    visitor.expect_accessible()


def test_typing_waits_for_solve_and_drops_the_earlier_texts_answers(visitor, page):
    visitor.open("#/2020/23", wait=False).paste("918765432")
    expect(visitor.answer(1)).not_to_be_empty()
    visitor.input.fill(CUPS)
    expect(visitor.button("Cancel")).to_be_disabled()
    for part in (1, 2):
        assert visitor.answer(part).text_content() == ""
    page.keyboard.press("Control+Enter")
    expect(visitor.answer(2)).to_have_text(ANSWERS[1])
    expect(page.get_by_role("status")).to_contain_text(f"Part 2: {ANSWERS[1]}")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.button("Copy part 2").click()
    assert page.evaluate("navigator.clipboard.readText()") == ANSWERS[1]


def test_a_bad_input_keeps_its_text_marks_its_line_and_stays_text(visitor, page):
    text = f"1-3 e: eye\n\n{MARKUP}\n2-4 q: qqa"
    visitor.open("#/2020/2").paste(text)
    expect(visitor.alert).to_contain_text("Line 3")
    expect(visitor.alert).to_contain_text(MARKUP)
    expect(visitor.input).to_have_value(text)
    expect(page.locator("#line-mark")).to_be_visible()
    visitor.button("Go to line 3").click()
    assert visitor.input.evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)") == MARKUP
    visitor.expect_accessible()

    visitor.paste(MARKUP)
    visitor.paste(twostars.generate("2020/12"))
    page.get_by_text("Earlier versions").click()
    expect(page.locator("#earlier")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
    visitor.button("Switch to 2020 day 12: Rain Risk").click()
    expect(visitor.answer(2)).not_to_be_empty()


def test_offers_puzzles_and_parameters_instead_of_guessing(visitor, page):
    visitor.open().paste("\n".join(map(str, [3, 8, 1, 20, 6, 9, 50, 4, 30, 16, *range(160, 170)])))
    page.get_by_role("button", name="2020 day 9").click()
    visitor.button("Use preamble=5").click()
    expect(visitor.answer(1)).to_have_text("50")
    expect(page.locator("#notices")).to_contain_text("This run uses preamble=5")
    field = page.get_by_label("preamble")
    field.fill(MARKUP)
    field.press("Enter")
    expect(visitor.alert).to_contain_text(f"must be a whole number, not “{MARKUP}”")
    visitor.expect_accessible()
    visitor.button("Reset").click()
    expect(field).to_have_value("25")
    expect(visitor.alert).to_contain_text("Part 1")


def test_one_file_and_many_files(visitor, page, tmp_path):
    passwords = twostars.generate("2020/2")
    answer = twostars.solve("2020/2", 2, passwords)
    data = list(passwords.replace("\n", "\r\n").encode("utf-16-be"))
    visitor.open().input.evaluate(
        """(area, bytes) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "input.txt"));
            area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        data,
    )
    expect(visitor.answer(2)).to_have_text(answer)

    (tmp_path / f"{MARKUP}.txt").write_text(MARKUP)
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    (tmp_path / "cups").write_text(CUPS)
    with page.expect_file_chooser() as chooser:
        visitor.button("Choose a folder").click()
    chooser.value.set_files(tmp_path)
    expect(page.locator("#batch")).to_contain_text("1 answered in full")
    rows = page.locator("#batch tbody tr:not(.batch-group)")
    expect(rows).to_contain_text([ANSWERS[1], MARKUP, "binary file"])
    expect(page.locator("main img")).to_have_count(0)
    visitor.expect_accessible()
    rows.first.get_by_role("button").click()
    expect(visitor.answer(1)).to_have_text(ANSWERS[0])


def test_a_failed_load_says_why_and_can_be_tried_again(visitor, page):
    page.route("**/*.wasm", lambda route: route.fulfill(status=503), times=1)
    visitor.open(wait=False).paste(CUPS)
    expect(visitor.alert).to_contain_text("503")
    visitor.expect_accessible()
    visitor.button("Try again").click()
    expect(visitor.answer(1)).to_have_text(ANSWERS[0])
    expect(visitor.alert).to_have_count(0)


def test_a_dead_worker_is_replaced_with_a_message(visitor, page):
    visitor.open()
    solver(page).evaluate("() => { setTimeout(close); }")
    expect(visitor.alert).to_contain_text("restarted")
    visitor.paste(CUPS)
    expect(visitor.answer(1)).to_have_text(ANSWERS[0])


def test_a_run_that_needs_more_of_the_library_gets_it(visitor, page, site):
    visitor.open()
    solver(page).evaluate(
        """() => {
            const post = postMessage;
            self.postMessage = () => post({ fatal: "ModuleNotFoundError: No module named 'x'" });
        }"""
    )
    site.asked.clear()
    visitor.paste(CUPS)
    expect(visitor.answer(1)).to_have_text(ANSWERS[0])
    assert [path for path in site.asked if path.endswith("library.bin")]
    expect(visitor.alert).to_have_count(0)


def test_refused_memory_is_a_clear_message(visitor, page):
    visitor.open()
    solver(page).evaluate(
        """() => {
            const grow = WebAssembly.Memory.prototype.grow;
            WebAssembly.Memory.prototype.grow = function (pages) {
                if (pages > 1000) throw new RangeError("Unable to grow instance memory");
                return grow.call(this, pages);
            };
        }"""
    )
    visitor.paste("0,3,6,1,9,12")
    expect(visitor.alert).to_contain_text("refused the memory")
    expect(visitor.answer(1)).not_to_be_empty()


def test_nothing_holds_a_kernels_memory_after_the_run(visitor, page):
    visitor.open()
    solver(page).evaluate(
        """() => {
            const grow = WebAssembly.Memory.prototype.grow;
            WebAssembly.Memory.prototype.grow = function (pages) {
                if (pages > 1000) self.table = new WeakRef(this);
                return grow.call(this, pages);
            };
        }"""
    )
    visitor.paste("0,3,6,1,9,12")
    expect(visitor.answer(2)).not_to_be_empty()
    assert solver(page).evaluate(
        """async () => {
            for (let tries = 0; tries < 10; tries++) {
                new ArrayBuffer(2 ** 29); // makes the garbage collector run
                if (!table.deref()) return true;
                await new Promise((later) => setTimeout(later, 100));
            }
        }"""
    )


def test_the_security_policy_binds_the_worker(visitor, page, site):
    """The test's own server, under another name, stands for another origin."""
    visitor.open()
    violated = solver(page).evaluate(
        """(url) => new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (e) => resolve(e.effectiveDirective));
            fetch(url, { mode: "no-cors" }).catch(() => setTimeout(resolve, 2000));
        })""",
        site.url.replace("127.0.0.1", "localhost"),
    )
    assert violated == "connect-src"
    visitor.errors.clear()
    visitor.foreign_requests.clear()
