"""A smoke test in the installed Firefox.

Playwright drives only its own build of Firefox, so a page beside the site frames it, solves an
input there, and reports what it saw in a request to the test's server.
"""

import json
import shutil
import subprocess
import time
from urllib.parse import unquote

import pytest

from tools import browsers, driving
from tools.environment import DIST
from tools.server import serving

DRIVER = """<!doctype html><iframe src="./" width="1000" height="700"></iframe>
<script type="module">
const site = frames[0];
const state = () => site.document.body?.dataset.python ?? "loading";
while (state() === "loading") await new Promise((later) => setTimeout(later, 100));
const script = site.document.createElement("script");
script.src = "solve.js";
await new Promise((onload) => site.document.body.append(Object.assign(script, { onload })));
const shown = state() === "ready" ? await site.solve(["198765432"]) : site.document.body.innerText;
fetch("report?" + encodeURIComponent(JSON.stringify(shown)));
</script>"""


@pytest.mark.skipif(not browsers.installed_firefox(), reason="Firefox is not installed")
def test_firefox_solves_a_long_puzzle_on_the_compiled_path(tmp_path):
    site, profile = shutil.copytree(DIST, tmp_path / "site"), tmp_path / "profile"
    (site / "driver.html").write_text(DRIVER)
    (site / "solve.js").write_text(f"window.solve = {driving.SOLVE};")
    with serving(site, "/sub/") as server:
        # Firefox's own background requests get a 404 from the test's server, as their proxy.
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in ("http", "ssl"):
            proxy |= {scheme: "127.0.0.1", f"{scheme}_port": server.server_port}
        profile.mkdir()
        lines = [f'user_pref("network.proxy.{k}", {json.dumps(v)});\n' for k, v in proxy.items()]
        (profile / "user.js").write_text("".join(lines))
        flags = ["--headless", "--no-remote", "--profile", profile, server.url + "driver.html"]
        with subprocess.Popen([browsers.installed_firefox(), *flags]) as firefox:
            try:
                shown = report(server, firefox)
            finally:
                firefox.terminate()
    assert shown["answers"] == ["65439872", "169725293850"]
    assert "WebAssembly" in shown["engines"][1]


def report(server, firefox):
    for _ in range(1800):
        for path in server.asked:
            if path.startswith("/sub/report?"):
                return json.loads(unquote(path.partition("?")[2]))
        assert firefox.poll() is None, "Firefox quit."
        time.sleep(0.1)
    pytest.fail("Firefox never reported.")
