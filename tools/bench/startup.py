"""A first visit until Python is ready, beside stock Pyodide with micropip installing our wheel."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools import runtime
from tools.bench.rig import READY, Rig, ms, side_site, table

REPEATS = 5
_PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
_STOCK_PAGE = """<!doctype html><title>-</title><body><script>
const worker = new Worker("worker.js", { type: "module" });
worker.onmessage = () => document.body.dataset.python = "ready";
</script>-"""
_STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", location).href);
await pyodide.pyimport("micropip").install(new URL("%s", location).href);
pyodide.pyimport("twostars.bridge");
postMessage("ready");
"""
_STOPWATCH = """new MutationObserver(() => {
  if (document.body?.dataset.python === "ready") window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true });"""


def measure(rig: Rig) -> None:
    with TemporaryDirectory() as folder:
        wheels = runtime.micropip_wheel(), runtime.plain_wheel(Path(folder))
        files: dict[str, Path | str] = {wheel.name: wheel for wheel in wheels}
        files |= {name: runtime.PYODIDE / name for name in [*_PYODIDE, "pyodide-lock.json"]}
        files["index.html"] = _STOCK_PAGE
        files["worker.js"] = _STOCK_WORKER % tuple(wheel.name for wheel in wheels)
        with side_site(files) as stock_url:
            urls = rig.server.url, stock_url
            turns = [[_seconds_to_ready(rig, url) for url in urls] for _ in range(REPEATS + 1)]
    ours, stock = map(median, zip(*turns[1:]))  # the first turn fills the servers' own caches
    rig.server.sent.clear()
    _seconds_to_ready(rig, rig.server.url)
    sent = dict(rig.server.sent)
    python = (".wasm", ".bin", ".whl", "pyodide.asm.js")
    page = sum(n for name, n in sent.items() if not (name.endswith(python) or ".entry" in name))
    rows = [
        ["Until Python is ready", f"{ms(ours)} ms", ""],
        ["The same with stock Pyodide", f"{ms(stock)} ms", ""],
        ["Ratio", f"{ours / stock:.2f}", "0.55"],
        ["Download before the page takes a paste", f"{page / 1e3:.0f} kB", "100 kB"],
        ["Download until Python is ready", f"{sum(sent.values()) / 1e6:.2f} MB", "6.5 MB"],
    ]
    table("A first visit", ["Measure", "Result", "Target"], rows)


def _seconds_to_ready(rig: Rig, url: str) -> float:
    with rig.tab() as page:
        page.add_init_script(_STOPWATCH)
        page.goto(url)
        page.wait_for_selector(READY)
        return float(page.evaluate("readyAt")) / 1000
