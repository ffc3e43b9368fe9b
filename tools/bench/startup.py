"""A first visit until Python is ready, beside stock Pyodide with micropip installing our wheel."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools import runtime
from tools.bench.rig import READY, Case, Rig, ms, side_site, solve, table
from tools.environment import DIST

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
    years = {case.puzzle[:4]: case for case in reversed(rig.cases)}
    firsts = [_downloads(rig, case) for case in years.values()]
    python = (".wasm", ".bin", ".whl", "pyodide.asm.js")
    page = sum(
        n for name, n in firsts[0].items() if not (name.endswith(python) or ".entry" in name)
    )
    totals = [sum(sent.values()) / 1e6 for sent in firsts]
    rows = [
        ["Until Python is ready", f"{ms(ours)} ms"],
        ["The same with stock Pyodide", f"{ms(stock)} ms"],
        ["Ratio", f"{ours / stock:.2f}"],
        ["Download before the page takes a paste", f"{page / 1e3:.0f} kB"],
        ["Download until the first answer, by year", f"{min(totals):.2f} to {max(totals):.2f} MB"],
        ["The whole offline copy", f"{_whole_site(rig) / 1e6:.2f} MB"],
    ]
    table("A first visit", ["Measure", "Result"], rows)


def _downloads(rig: Rig, case: Case) -> dict[str, int]:
    rig.server.sent.clear()
    with rig.visit() as page:
        solve(page, case)
        return dict(rig.server.sent)


def _whole_site(rig: Rig) -> int:
    rig.server.sent.clear()
    with rig.tab() as page:
        for file in filter(Path.is_file, DIST.rglob("*")):
            page.request.get(rig.server.url + file.relative_to(DIST).as_posix())
    return sum(size for _, size in rig.server.sent)


def _seconds_to_ready(rig: Rig, url: str) -> float:
    with rig.tab() as page:
        page.add_init_script(_STOPWATCH)
        page.goto(url)
        page.wait_for_selector(READY)
        return float(page.evaluate("readyAt")) / 1000
