import re

from playwright.sync_api import expect

import twostars
from tools.pictures import bundled

CUPS = "614352"


def test_a_race_agrees_estimates_and_stops(visitor):
    page = visitor.open("#/2020/23/approaches").page
    visitor.paste(CUPS)
    lanes = page.get_by_test_id("lane")
    expect(page.get_by_text("O(cups × moves)")).to_be_visible()
    page.get_by_label("Time for each").select_option("120")
    visitor.button("Race").click()
    expect(page.get_by_test_id("verdict")).to_contain_text("All 6 answers agree.")
    expect(lanes.locator("code")).to_have_text([twostars.solve("2020/23", 1, CUPS)] * 6)
    expect(lanes).to_contain_text(["Python", "Python", *["interpreted", "compiled"] * 2])
    expect(lanes.last).not_to_contain_text("no kernel ran")

    page.get_by_role("radio", name="Part 2").check()
    page.get_by_label("Time for each").select_option("1")
    visitor.button("Race").click()
    expect(lanes.first).to_contain_text(re.compile(r"Out of time .*% done\. Estimate: about"))
    expect(lanes.first.locator(".lane-estimate")).to_be_visible()
    visitor.button("Stop race").click()
    expect(visitor.button("Race")).to_be_focused()

    lanes.first.get_by_role("button", name="Run alone").click()
    expect(lanes.first.get_by_role("progressbar")).to_be_visible()
    lanes.last.get_by_role("button", name="Run alone").click()  # takes over from the first
    expect(lanes.last.locator("code")).to_have_text(twostars.solve("2020/23", 2, CUPS))
    expect(lanes.first.get_by_role("button", name="Run alone")).to_be_visible()
    visitor.expect_accessible()


def test_a_failed_precondition_is_told_and_growth_is_charted(visitor):
    page = visitor.open("#/2020/10/approaches?part=2").page
    visitor.paste("1\n3\n4\n")
    visitor.button("Race").click()
    expect(page.locator("[data-status=unsuited]")).to_contain_text("Its precondition fails.")
    expect(page.get_by_test_id("verdict")).to_contain_text("All 3 answers agree. 1 run gave no")

    visitor.button("Measure growth").click()
    expect(page.get_by_role("img", name="log-log chart").locator("canvas")).to_be_visible()
    expect(page.get_by_role("list", name="Key")).to_contain_text("slope", timeout=120_000)
    expect(visitor.button("Measure growth")).to_be_visible()
    page.get_by_text("The times as a table").click()
    last = page.get_by_role("row").last.get_by_role("cell")
    expect(last.first).to_have_text("not run")  # plain recursion ran out of time long before
    expect(last.last).to_have_text(re.compile(r"\d [µm]?s$"))
    visitor.expect_accessible()


def test_inputs_of_one_size_get_a_reason_in_place_of_a_chart(visitor):
    page = visitor.open("#/2015/11/approaches").page
    visitor.paste("qrstuvwx\n")
    visitor.button("Measure growth").click()
    expect(page.locator(".growth")).to_contain_text("Every input here has 8 letters")
    expect(page.locator(".growth canvas")).to_have_count(0)


def test_a_silent_run_is_cancelled_and_differing_answers_are_called_out(page):
    page.clock.install()
    page.add_script_tag(content=bundled("web/race/laps.js", "laps"))
    page.add_script_tag(content=bundled("web/race/wording.js", "wording"))
    page.evaluate(
        """() => {
            const call = Promise.withResolvers();
            const runner = {
                call: (_operation, _request, emit) => (emit({ type: "started" }), call.promise),
                cancel: () => call.reject({ kind: "cancelled" }),
            };
            window.lap = laps.runLap(runner, { approach: {} }, { budget: 100 });
        }"""
    )
    page.clock.run_for(103_000)
    assert page.evaluate("lap.then(wording.howFar)") == (
        "Out of time after 102 s. It reported no progress, so there is no estimate."
    )
    results = [[{}, {"status": "finished", "answer": answer}] for answer in "112"]
    verdict = "(given) => wording.verdict(...given)"
    assert page.evaluate(verdict, [results, 4, True]).startswith("The answers differ.")
    assert page.evaluate(verdict, [results[:2], 4, True]) == (
        "Stopped after 2 of 4 runs, so there is no winner."
    )
    assert (
        page.evaluate(verdict, [results[:2], 4]) == "The answers agree so far, after 2 of 4 runs."
    )


def test_results_outlast_a_visit_to_notes_but_not_a_new_input(visitor):
    visitor.page.add_init_script("delete AbortSignal.any")  # as in Safari before 17.4
    page = visitor.open("#/2020/23/approaches").page
    visitor.paste(CUPS)
    verdict = page.get_by_test_id("verdict")
    page.get_by_label("Time for each").select_option("120")
    visitor.button("Race").click()
    expect(verdict).to_contain_text("Fastest")
    told = verdict.text_content()
    visitor.button("Measure growth").click()
    chart = page.get_by_role("img", name="log-log chart")
    expect(page.get_by_text("Part 1, on your input")).to_be_visible()
    visitor.show("Notes")
    visitor.show("Approaches")
    expect(verdict).to_have_text(told)
    expect(page.get_by_label("Time for each")).to_have_value("120")
    expect(chart.locator("canvas")).to_be_visible()
    expect(page.get_by_text("the lines are unfinished")).to_be_visible()
    expect(page.get_by_role("list", name="Key")).not_to_contain_text("slope")

    page.get_by_role("radio", name="Part 2").check()
    expect(verdict).to_be_empty()
    page.get_by_role("radio", name="Part 1").check()
    expect(verdict).to_have_text(told)
    visitor.paste("614325")
    expect(verdict).to_be_empty()
    expect(chart).to_have_count(0)


def test_a_stopped_race_says_so_and_names_no_winner(visitor):
    page = visitor.open("#/2020/23/approaches?part=2").page
    visitor.paste(CUPS)
    lanes, verdict = page.get_by_test_id("lane"), page.get_by_test_id("verdict")
    page.get_by_label("Time for each").select_option("120")
    visitor.button("Race").click()
    expect(lanes.first.get_by_role("progressbar")).to_be_visible()
    visitor.button("Stop race").click()
    expect(verdict).to_have_text("Stopped after 0 of 6 runs, so there is no winner.")
    expect(lanes.first).to_contain_text("Stopped before its end.")
    expect(lanes.last).to_contain_text("Not run.")
