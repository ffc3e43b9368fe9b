"""A smoke test in Safari's engine: WebKitGTK, on a virtual screen.

Playwright drives only its own build of WebKit, so this speaks WebDriver to the installed one.
"""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tools import browsers, driving

pytestmark = pytest.mark.skipif(not browsers.installed_webkit(), reason="WebKit is not installed")

UNTIL = """async (selector, text) => {
    const find = () => [...document.querySelectorAll(selector)].find(
        (element) => element.textContent.includes(text));
    while (!find()) await new Promise((later) => setTimeout(later, 50));
    return find();
}"""


class WebKit:
    def __init__(self, port):
        self.port, self.session = port, "/session"
        wanted = {"timeouts": {"script": 180_000}}
        self.session += "/" + self.ask("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def ask(self, path, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=200)
        connection.request(method, self.session + path, json.dumps(body))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def evaluate(self, function, *arguments):
        return self.ask(
            "/execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def wait_for(self, selector, text=""):
        return self.evaluate(UNTIL, selector, text)

    def click(self, selector, text=""):
        self.evaluate("(element) => element.click()", self.wait_for(selector, text))


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def connect(port):
    for _ in range(600):
        with suppress(ConnectionRefusedError):
            return WebKit(port)
        time.sleep(0.1)
    pytest.fail("WebKit's driver never listened.")


@pytest.fixture
def webkit(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"
        own = {"DISPLAY": display, "HOME": str(tmp_path), "PATH": os.environ["PATH"]}
        with running(browsers.installed_webkit(), f"--port={port}", env=own):
            webkit = connect(port)
            yield webkit
            webkit.ask("", "DELETE")


def test_webkit_solves_on_the_compiled_path_then_draws_and_races(webkit, site):
    webkit.ask("/url", url=site.url)
    webkit.wait_for("body:not([data-python=loading])")
    shown = webkit.evaluate(driving.SOLVE, ["198765432"])
    assert shown["answers"] == ["65439872", "169725293850"]
    assert "WebAssembly" in shown["engines"][1]

    webkit.click("a", "Watch")
    webkit.click("[aria-label='Last step']")
    webkit.wait_for("[data-testid=caption]", "Answer: 65439872")
    webkit.wait_for(".stage canvas[aria-label]")

    webkit.click("a", "Approaches")
    webkit.click("#view button", "Race")
    webkit.wait_for("[data-testid=verdict]", "All 6 answers agree. Fastest")
