"""Check my answer and Check my code, as a visitor uses them."""

import io
import json
import zipfile
from hashlib import sha256

import pytest
from playwright.sync_api import expect

import twostars

ADAPTERS = "1\n2\n3\n4\n7\n8\n11\n"
ONES_TIMES_THREES = """
jolts = [0] + sorted(map(int, open("day10.txt")))
gaps = [b - a for a, b in zip(jolts, jolts[1:])]
answer = gaps.count(1) * gaps.count(3)
"""
PASTE = """(editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
DROP = """(editor, files) => {
    const dataTransfer = new DataTransfer();
    for (const name in files) dataTransfer.items.add(new File([files[name]], name));
    const options = { dataTransfer, bubbles: true, cancelable: true, composed: true };
    editor.dispatchEvent(new DragEvent("drop", options));
}"""


def write(visitor, source):
    editor = visitor.page.get_by_role("textbox", name="Your script")
    editor.press("ControlOrMeta+a")
    editor.evaluate(PASTE, source)


def check(visitor, source, verdict):
    write(visitor, source)
    visitor.button("Check my script").click()
    page = visitor.page
    expect(page.get_by_test_id("verdict").or_(page.locator(".check .problem"))).to_be_visible(
        timeout=120_000
    )
    assert page.locator(".check h4, .check .problem").all_inner_texts() == [verdict]
    return visitor.page.get_by_role("region", name="Result", exact=True)


def file(name, source):
    return {"name": name, "mimeType": "text/x-python", "buffer": source.encode()}


@pytest.mark.browser_context_args(service_workers="allow")
def test_the_demonstration_runs_offline_and_leads_to_watch(visitor):
    page = visitor.open("#/2020/10/check").page
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    visitor.wait_for_python()
    page.context.set_offline(True)
    visitor.button("See a demonstration").click()
    expect(page.get_by_test_id("verdict")).to_have_text("Wrong")
    shown = page.get_by_test_id("counterexample").inner_text()
    assert shown.split() == ["1", "9", "1009", "1010", "2000"]
    expect(page.get_by_test_id("expected")).to_have_text("1019090")
    visitor.expect_accessible()
    visitor.button("Watch this input").click()
    expect(visitor.input).to_have_value(shown)
    expect(page.get_by_role("group", name="Step-through")).to_be_visible()
    visitor.show("Check my code")
    expect(page.get_by_test_id("verdict")).to_have_text("Wrong")
    visitor.button("Back to my script").click()
    assert "#/2020/10/check" in page.url
    expect(page.get_by_role("textbox", name="Your script")).not_to_contain_text("entries")


def test_without_spoilers_neither_check_shows_our_answer(visitor):
    page = visitor.open("#/2020/10/check").page
    page.get_by_role("switch", name="No spoilers").check()
    visitor.paste(ADAPTERS)
    expect(visitor.button("Check my answer")).to_be_enabled()
    for answer, words in (("99", "too high"), ("14", "too low"), ("x", "wrong"), ("15", "right")):
        page.get_by_role("textbox", name="Your answer").fill(answer)
        visitor.button("Check my answer").click()
        expect(page.get_by_test_id("comparison")).to_contain_text(words)

    # No line of this output stands out, and the markup in it stays text.
    noise = 'for n in (1, 2, answer, 3): print("<img src=x>", n)'
    result = check(visitor, ONES_TIMES_THREES + noise, "Unreadable")
    visitor.expect_accessible()
    result.get_by_role("button", name="<img src=x> 10").click()
    expect(page.get_by_test_id("verdict")).to_have_text("Wrong")
    expect(page.get_by_test_id("expected")).to_have_count(0)
    expect(page.get_by_test_id("counterexample")).to_have_count(0)
    visitor.button("Show it").click()
    small = page.get_by_test_id("counterexample").inner_text()
    expect(page.get_by_test_id("expected")).to_have_text(twostars.solve("2020/10", 1, small))

    page.reload()
    expect(page.get_by_role("textbox", name="Your script")).to_contain_text("gaps.count(3)")
    expect(page.get_by_test_id("verdict")).to_have_count(0)
    assert "gaps" not in page.url


def test_desktop_habits_work_and_a_bad_run_costs_only_itself(visitor):
    page = visitor.open("#/2020/10/check").page
    write(visitor, "while True: sum(range(10**12))")
    visitor.button("Check my script").click()
    expect(page.get_by_role("progressbar", name="Trying small inputs")).to_be_visible()
    visitor.button("Stop check").click()
    expect(page.locator("iframe")).to_have_count(0)
    expect(visitor.button("Check my script")).to_be_focused()

    files = {"main.py": "import util", "util.py": "DEVICE = 3"}
    page.get_by_role("textbox", name="Your script").evaluate(DROP, files)
    expect(page.get_by_role("textbox", name="Your script")).to_have_text("import util")
    page.get_by_label("Helper module files").set_input_files(file("spare.py", ""))
    visitor.button("Remove spare.py").click()
    habits = """
import array, os, sys, threading
from functools import cache
from util import DEVICE
sys.setrecursionlimit(10_000)
@cache
def depth(n):
    return n and 1 + sum(depth(n - step) for step in [1])
def main():
    if depth(3000) == 3000 and min(sys.maxsize, 2**40) == array.array("l", [2**40])[0]:
        print("Part 1:", answer + gaps.count(1) * DEVICE // 3)
threading.Thread(target=main).start()
while True:
    print("Part 2 never ends")
"""
    result = check(visitor, ONES_TIMES_THREES + habits, "Agrees")
    expect(result).to_contain_text("of real size")

    visitor.paste(ADAPTERS)
    expect(visitor.answer(2)).to_have_text("7")
    fatal = f"if jolts[1:] == [{ADAPTERS.replace(chr(10), ',')}]: import os; os.abort()\n"
    fatal += "print(answer + gaps.count(1))"
    expect(check(visitor, ONES_TIMES_THREES + fatal, "Crashed")).to_contain_text("Python itself")

    lookup = "print(answer + gaps.count(1) + {0: 0}[len(jolts) // 5])"
    result = check(visitor, ONES_TIMES_THREES + lookup, "Crashed")
    expect(result).to_contain_text("KeyError")
    visitor.button("Show line 5").click()
    expect(page.get_by_role("textbox", name="Your script")).to_be_focused()
    slow = "while len(jolts) > 15: sum(range(len(jolts) ** 3))\nprint(answer + gaps.count(1))"
    visitor.paste("")
    expect(visitor.button("Check my answer")).to_be_disabled()
    expect(check(visitor, ONES_TIMES_THREES + slow, "Too slow")).to_contain_text("at line 5")
    visitor.expect_accessible()
    visitor.paste(ADAPTERS)
    expect(visitor.answer(1)).to_have_text("15")


def test_a_script_reaches_neither_the_network_nor_the_sites_storage(visitor, site):
    page = visitor.open("#/2020/10/check").page
    target = site.url + "licences.txt"
    attempts = f"""
import js
open("input.txt").read()
def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", "{target}", False)
    asking.send()
js.fetch("{target}", mode="no-cors").catch(lambda error: None)
for name, attempt in dict(
    request=request,
    database=lambda: js.indexedDB.open("any"),
    cache=lambda: js.caches.keys(),
    storage=lambda: js.localStorage.length,
    page=lambda: js.parent.document,
    control=lambda: js.Date.now(),
).items():
    try:
        attempt()
        print(name, "reached")
    except Exception:
        print(name, "refused")
print("origin", js.origin)
"""
    site.sent.clear()
    result = check(visitor, attempts, "Unreadable")
    refused = [f"{name} refused" for name in ("request", "database", "cache", "storage", "page")]
    expect(result.get_by_role("listitem")).to_have_text(
        [*refused, "control reached", "origin null"]
    )
    assert "licences.txt" not in dict(site.sent)
    page.evaluate("url => fetch(url).then((response) => response.text())", target)
    assert "licences.txt" in dict(site.sent)  # so a request would have been seen
    visitor.errors[:] = [error for error in visitor.errors if target not in error]


def wheel(name, version, source):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{name}/__init__.py", source)
        info = f"{name}-{version}.dist-info"
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        archive.writestr(f"{info}/METADATA", metadata)
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
        archive.writestr(f"{info}/RECORD", "")
    return packed.getvalue()


def stand_in_for_the_index(visitor, wheels):
    """Serves wheels by their file names. Returns the list of the addresses that are asked for."""
    asked = []

    def index(route):
        asked.append(url := route.request.url)
        headers = {"Access-Control-Allow-Origin": "*"}
        name = url.rstrip("/").rpartition("/")[2]
        if name in wheels:
            return route.fulfill(body=wheels[name], headers=headers)
        listed = [
            {"filename": file, "url": url + file, "hashes": {"sha256": sha256(data).hexdigest()}}
            for file, data in wheels.items()
            if file.startswith(name.replace("-", "_") + "-")
        ]
        body = json.dumps({"meta": {"api-version": "1.0"}, "name": name, "files": listed})
        return route.fulfill(
            body=body, headers=headers, content_type="application/vnd.pypi.simple.v1+json"
        )

    visitor.page.context.route(lambda url: url.startswith("https://"), index)
    return asked


def test_a_missing_package_is_installed_only_on_a_click(visitor):
    page = visitor.page
    wheels = {
        "compiled_gaps-1.0-cp314-cp314-win_amd64.whl": b"",
        "numpy-1.0-cp314-cp314-win_amd64.whl": b"",
        "numpy-2.0rc1-py3-none-any.whl": wheel("numpy", "2.0rc1", "OFF_BY = 0"),
    }
    asked = stand_in_for_the_index(visitor, wheels)
    visitor.open("#/2020/10/check")
    visitor.paste(ADAPTERS)
    expect(visitor.answer(2)).to_have_text("7")
    source = f"from numpy import OFF_BY\n{ONES_TIMES_THREES}print(answer + OFF_BY)"
    check(visitor, source, "Cannot run yet")
    assert asked == []
    page.get_by_role("textbox", name="Package").fill("compiled-gaps")
    visitor.button("Install from PyPI").click()
    expect(page.get_by_role("alert").filter(has_text="not built")).to_contain_text("twostars check")
    visitor.expect_accessible()
    page.get_by_role("textbox", name="Package").fill("numpy")
    visitor.button("Install from PyPI").click()
    expect(page.get_by_test_id("verdict")).to_have_text("Wrong")
    assert asked[-1].endswith("numpy-2.0rc1-py3-none-any.whl")

    # Where the answer needs more than 32 bits, a script that uses NumPy is not blamed.
    page.get_by_role("radio", name="Part 2").check()
    visitor.paste("")
    wraps = """
ways = {0: 1}
for jolt in jolts[1:]:
    ways[jolt] = sum(ways.get(jolt - gap, 0) for gap in (1, 2, 3)) % 2**31
print("Part 2:", ways[jolts[-1]])
"""
    result = check(visitor, f"import numpy\n{ONES_TIMES_THREES}{wraps}", "Cannot run here")
    expect(result).to_contain_text("32 bits")
    visitor.foreign_requests[:] = [url for url in visitor.foreign_requests if url not in asked]


def test_a_pasted_script_leaves_the_input_alone_and_its_check_outlasts_the_switch(visitor):
    page = visitor.open("#/2020/10/check").page
    visitor.paste(ADAPTERS)
    expect(visitor.answer(2)).to_have_text("7")
    expect(page.get_by_role("textbox", name="Your script")).to_be_visible()
    source = (
        ONES_TIMES_THREES + 'print("gaps", len(gaps))\nprint("Answer:", answer + gaps.count(1))'
    )
    page.locator("body").evaluate(PASTE, source)
    expect(page.get_by_role("textbox", name="Your script")).to_contain_text("gaps.count(3)")
    expect(visitor.input).to_have_value(ADAPTERS)
    visitor.button("Check my script").click()
    page.get_by_role("switch", name="No spoilers").check()
    expect(page.get_by_test_id("verdict")).to_have_text("Agrees")
    expect(page.get_by_test_id("read")).to_have_text("Answer: 15")
    result = page.get_by_role("region", name="Result", exact=True)
    expect(result).to_contain_text("Part 2 was not checked")
    result.get_by_text("on another line").click()
    result.get_by_role("button", name="gaps 7").click()
    expect(page.get_by_test_id("verdict")).to_have_text("Wrong")
    expect(page.get_by_test_id("expected")).to_have_count(0)
    page.get_by_role("switch", name="No spoilers").uncheck()
    expect(page.get_by_test_id("expected")).to_have_count(1)


def test_checking_an_answer_waits_for_a_running_solve(visitor):
    page = visitor.open("#/2020/15/check").page
    visitor.paste("0,3,6")
    expect(visitor.answer(1)).to_have_text("436")
    visitor.button("Solve").click()
    page.get_by_role("textbox", name="Your answer").fill("Part 1: 436.")
    visitor.button("Check my answer").click()
    expect(page.get_by_test_id("comparison")).to_contain_text("right")
    expect(visitor.answer(2)).to_have_text("175594")
