"""Check my answer and Check my code, as a visitor uses them."""

import hashlib
import io
import json
import zipfile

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
    expect(page.get_by_test_id("verdict").or_(page.locator(".check .problem"))).to_be_visible()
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


def wheel():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("tiny_gaps/__init__.py", "OFF_BY = 0")
        info = "tiny_gaps-1.0.dist-info"
        archive.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: tiny-gaps\nVersion: 1.0")
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
        archive.writestr(f"{info}/RECORD", "")
    return packed.getvalue()


def test_a_missing_package_is_installed_only_on_a_click(visitor):
    page, contents, asked = visitor.page, wheel(), []

    def index(route):
        asked.append(url := route.request.url)
        headers = {"Access-Control-Allow-Origin": "*"}
        if url.endswith(".whl"):
            return route.fulfill(body=contents, headers=headers)
        name = url.rstrip("/").rpartition("/")[2]
        tag = "py3-none-any" if name == "tiny-gaps" else "cp314-cp314-win_amd64"
        filename = f"{name.replace('-', '_')}-1.0-{tag}.whl"
        hashes = {"sha256": hashlib.sha256(contents).hexdigest()}
        listed = [{"filename": filename, "url": url + filename, "hashes": hashes}]
        body = json.dumps({"meta": {"api-version": "1.0"}, "name": name, "files": listed})
        return route.fulfill(
            body=body, headers=headers, content_type="application/vnd.pypi.simple.v1+json"
        )

    page.context.route(lambda url: url.startswith("https://"), index)
    visitor.open("#/2020/10/check")
    source = f"from tiny_gaps import OFF_BY\n{ONES_TIMES_THREES}print(answer + OFF_BY)"
    check(visitor, source, "Cannot run yet")
    assert asked == []
    page.get_by_role("textbox", name="Package").fill("compiled-gaps")
    visitor.button("Install from PyPI").click()
    expect(page.get_by_role("alert").filter(has_text="compiled")).to_contain_text("twostars check")
    visitor.expect_accessible()
    page.get_by_role("textbox", name="Package").fill("tiny-gaps")
    visitor.button("Install from PyPI").click()
    expect(page.get_by_test_id("verdict")).to_have_text("Wrong")
    assert asked[-1].endswith("tiny_gaps-1.0-py3-none-any.whl")
    visitor.foreign_requests[:] = [url for url in visitor.foreign_requests if url not in asked]
