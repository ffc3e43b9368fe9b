"""Installs the pinned tools into .venv and node_modules. Needs only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST, CACHE, VENV, MODULES = (ROOT / name for name in ("dist", ".cache", ".venv", "node_modules"))
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    subprocess.run([str(word) for word in command], cwd=ROOT, check=True)


def program(name: str) -> str:
    """Where `node`, `npm` or `npx` is."""
    return shutil.which(name) or sys.exit(f"{name} is not on PATH. Install Node.js 20 or later.")


def digest(files: Iterable[Path]) -> str:
    total = hashlib.sha256()
    for file in sorted(files):
        total.update(file.relative_to(ROOT).as_posix().encode() + b"\0" + file.read_bytes())
    return total.hexdigest()[:12]


def enter(script: Path) -> None:
    """Install what is missing or outdated, then carry on under the environment's Python."""
    if Path(sys.prefix).resolve() == VENV.resolve():
        sys.path.insert(0, str(ROOT / "pysrc"))
        _refresh(VENV, ROOT / "requirements-dev.txt", _install_python_tools)
        _refresh(MODULES, ROOT / "package-lock.json", _install_web_tools)
        return
    if not (VENV / ".created").exists():
        print("Creating .venv", flush=True)
        run(sys.executable, "-m", "venv", VENV)
        (VENV / ".created").touch()
    command = [str(PYTHON), str(script), *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _refresh(folder: Path, pins: Path, install: Callable[[], None]) -> None:
    stamp = folder / ".installed"
    if not stamp.exists() or stamp.read_text() != digest([pins]):
        print(f"Installing {pins.name} into {folder.name}", flush=True)
        install()
        stamp.write_text(digest([pins]))


def _install_python_tools() -> None:
    run(PYTHON, "-m", "pip", "install", "--quiet", "--requirement", "requirements-dev.txt")


def _install_web_tools() -> None:
    run(program("npm"), "ci", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
