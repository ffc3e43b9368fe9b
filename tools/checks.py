"""Every check that a change must pass."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from tools import browsers, site
from tools.environment import DIST, PYTHON, ROOT, program


def run(pytest_arguments: list[str]) -> int:
    """Linters, type checkers and tests; with arguments, only the tests, or only some puzzles'."""
    python, npx = [str(PYTHON), "-m"], [program("npx"), "--no", "--"]
    if pytest_arguments and all(re.fullmatch(r"\d{4}(/\d+)?", word) for word in pytest_arguments):
        chosen = [f"--puzzle={puzzle}" for puzzle in pytest_arguments]
        return subprocess.call([*python, "pytest", "-q", "tests/years", *chosen], cwd=ROOT)
    linters = {
        "ruff check": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "mypy": [*python, "mypy"],
        "import-linter": [str(PYTHON.with_name("lint-imports"))],
        "Biome": [*npx, "biome", "check", "--error-on-warnings"],
        "tsc": [*npx, "tsc"],
    }
    os.environ["TWOSTARS_CHROMIUM"] = browsers.chromium_for_tests()
    os.environ["PYTHONPATH"] = str(ROOT / "pysrc")
    with ThreadPoolExecutor(1) as aside:  # one at a time, as apt needs
        installs = [aside.submit(find) for find in (browsers.firefox, browsers.webkit)]
        site.build(DIST)
        failed = [] if pytest_arguments else _failing(linters)
    for install in installs:
        install.result()
    tests = pytest_arguments or ["-q", "-n", "auto", "--dist=worksteal"]
    failed += _failing({"pytest": [*python, "pytest", *tests]})
    if failed:
        print(f"Failed: {', '.join(failed)}")
    return int(bool(failed))


def _failing(steps: dict[str, list[str]]) -> list[str]:
    failed = []
    for name, command in steps.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    return failed
