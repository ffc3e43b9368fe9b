"""A smoke test in the Firefox that is installed, driven over WebDriver BiDi."""

import pytest
from playwright.sync_api import expect

from tests.e2e.visitor import Visitor
from tools import browsers


@pytest.mark.skipif(not browsers.installed_firefox(), reason="Firefox is not installed")
def test_firefox_solves_a_long_puzzle_on_the_compiled_path(playwright, site):
    path = browsers.installed_firefox()
    with playwright.firefox.launch(channel="moz-firefox", executable_path=path) as firefox:
        as_they_are = dict.fromkeys(
            ["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null"
        )
        visitor = Visitor(firefox.new_page(no_viewport=True, **as_they_are), site.url).open()
        visitor.paste("198765432")
        expect(visitor.answer(2)).to_have_text("169725293850")
        expect(visitor.page.locator(".answer").last).to_contain_text("WebAssembly")
    assert visitor.errors == []
