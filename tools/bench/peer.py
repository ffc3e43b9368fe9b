"""The solver to compare with: the npm package advent-of-code-wasm, Rust compiled to WebAssembly."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tools.bench.rig import Case, Rig, side_site
from tools.environment import MODULES

_PACKAGE = MODULES / "advent-of-code-wasm"

# The package is built for Node, so its one file read is answered from a download.
_WORKER = """
const ready = Promise.all([fetch("peer.js"), fetch("peer.wasm")]).then(async ([script, wasm]) => {
  const [bytes, exports] = [await wasm.arrayBuffer(), {}];
  const load = new Function("exports", "module", "require", "__dirname", await script.text());
  load(exports, { exports }, () => ({ readFileSync: () => bytes }), "");
  return exports.solve;
});
onmessage = async ({ data: [year, day, parts, text] }) => {
  const solve = await ready;
  const began = performance.now();
  const answers = parts.map((part) => {
    try { return solve(year, day, part, text); } catch (error) { return String(error); }
  });
  postMessage([(performance.now() - began) / 1000, answers]);
};
"""
_ASK = """(request) => new Promise((resolve) => {
  window.worker ??= new Worker("worker.js");
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(request);
})"""


@contextmanager
def peer(rig: Rig) -> Iterator[Callable[[Case], tuple[float, bool]]]:
    """Gives a function from a case to the peer's solving time, and whether it was right."""
    files = {
        "peer.js": _PACKAGE / "advent_of_code_wasm.js",
        "peer.wasm": _PACKAGE / "advent_of_code_wasm_bg.wasm",
    }
    with side_site({"worker.js": _WORKER, **files}) as url, rig.tab() as page:
        page.goto(url)

        def solve(case: Case) -> tuple[float, bool]:
            parts = list(range(1, len(case.answers) + 1))
            request = [*map(int, case.puzzle.split("/")), parts, case.text.rstrip("\n")]
            seconds, answers = page.evaluate(_ASK, request)
            return seconds, answers == case.answers

        yield solve
