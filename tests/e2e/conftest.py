"""Drives dist/ (`python3 build.py` writes it) under a sub-path, with other origins blocked."""

import pytest
from playwright.sync_api import expect

from tests.e2e.visitor import Visitor
from tools import browsers
from tools.environment import DIST
from tools.server import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # No name resolves, so not even a worker can reach another origin.
    flags = [*browsers.CHROMIUM_FLAGS, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    # A test's page is too short-lived to repay optimising any but its hottest WebAssembly.
    flags.append("--js-flags=--wasm-tiering-budget=200000000")
    found = {"executable_path": browsers.installed_chromium(), "args": flags}
    return browser_type_launch_args | found


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """A test of offline use is marked `browser_context_args(service_workers="allow")`."""
    return browser_context_args | {"service_workers": "block"}


@pytest.fixture(scope="session")
def site():
    assert (DIST / "index.html").exists(), "Run `python3 build.py` first."
    with serving(DIST, "/some/sub-path/") as server:
        yield server


@pytest.fixture
def visitor(page, site):
    """Fails the test if the page throws, breaks its own policy or asks another origin."""
    visitor = Visitor(page, site.url)
    yield visitor
    assert visitor.errors == []
    assert visitor.foreign_requests == []
