"""What a visitor does on the page, for tests to call."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tools.environment import MODULES

AXE = MODULES / "axe-core" / "axe.min.js"
PASTE = """(area, text) => {
    area.select();
    area.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertFromPaste" }));
    area.value = text;
    area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
}"""


class Visitor:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors, self.foreign_requests = [], []
        self.input = page.get_by_label("Puzzle input")
        self.alert = page.get_by_role("alert")
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._logged)
        page.on("request", self._requested)

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _requested(self, request):
        asked = urlsplit(request.url)
        if asked.scheme in ("http", "https") and asked.netloc != urlsplit(self.url).netloc:
            self.foreign_requests.append(request.url)

    def open(self, route="", *, wait=True):
        self.page.goto(self.url + route)
        if wait:
            self.wait_for_python()
        return self

    def wait_for_python(self):
        expect(self.page.locator("body")).to_have_attribute("data-python", "ready")

    def paste(self, text):
        """In place of all that the box holds."""
        self.input.evaluate(PASTE, text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def answer(self, part):
        return self.page.get_by_test_id(f"answer-{part}")

    def show(self, view):
        self.page.get_by_role("link", name=view, exact=True).click()

    def pick(self, puzzle):
        """Choose a day on the calendar."""
        self.page.get_by_role("radio", name=puzzle.partition("/")[0]).check()
        self.page.locator(f'.day[href="#/{puzzle}"]').click()

    def expect_stars(self, count):
        """Over all years."""
        counter = self.page.locator("#star-count")
        expect(counter).to_have_text(re.compile(f"^{count} star" if count else "^$"))

    def expect_accessible(self):
        """In both colour schemes axe-core finds nothing, and at 360 px nothing scrolls sideways."""
        page, size = self.page, self.page.viewport_size
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        for scheme, width in (("dark", 360), ("light", size["width"])):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            page.set_viewport_size({"width": width, "height": size["height"]})
            for _ in range(3):  # pictures are redrawn for the new size
                page.evaluate("new Promise(requestAnimationFrame)")
            found = page.evaluate(
                "axe.run({ iframes: false }).then(({ violations }) => violations)"
            )
            assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == []
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.emulate_media(reduced_motion="null")
