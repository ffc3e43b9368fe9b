"""Prepares what Python needs in the browser: the standard library, micropip and our wheel."""

import ast
import base64
import hashlib
import json
import shutil
import zipfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hatchling.builders.wheel import WheelBuilder

from tools import prebuilt
from tools.environment import CACHE, MODULES, PYTHON, ROOT, digest, program, run
from twostars import catalog
from twostars.catalog import packs

PYODIDE = MODULES / "pyodide"
MICROPIP = "0.11.1"
_RECIPE = [
    ROOT / "tools" / name for name in ("runtime.py", "prebuilt.py", "bytecode.py", "in-pyodide.mjs")
]
_RECIPE.append(ROOT / "package-lock.json")


def micropip_wheel() -> Path:
    wheel = CACHE / f"micropip-{MICROPIP}-py3-none-any.whl"
    if not wheel.exists():
        target = "--python-version", "3.14", "--only-binary=:all:", "--no-deps", "--dest", CACHE
        run(PYTHON, "-m", "pip", "download", "--quiet", *map(str, target), f"micropip=={MICROPIP}")
    return wheel


def plain_wheel(folder: Path) -> Path:
    """The wheel that `pip install` takes."""
    return Path(next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])))


def lock() -> str:
    """Pyodide's lock file without its packages, none of which the site serves."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    return json.dumps({"info": info, "packages": {}})


class Runtime(NamedTuple):
    startup: Path  # the part of the standard library that we use
    whole: Path
    wheel: Path  # the package without its packs
    packs: list[Path]  # see catalog/packs.py


def prepare() -> Runtime:
    sources = list((ROOT / "pysrc").rglob("*.py"))
    imports = _imports(sources)
    needs = hashlib.sha256(" ".join(imports).encode()).hexdigest()[:12]
    whole = CACHE / f"whole-{digest(_RECIPE)}.zip"
    startup = CACHE / f"startup-{digest(_RECIPE)}-{needs}.zip"
    folder = CACHE / f"wheel-{digest([*_RECIPE, *sources, ROOT / 'pyproject.toml'])}"
    if not (whole.exists() and startup.exists() and any(folder.glob("*.whl"))):
        CACHE.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as temporary:
            work = Path(temporary)
            wheel = plain_wheel(work)
            shutil.copy(micropip_wheel(), work / "micropip.zip")
            wanted = {"whole": whole, "startup": startup}
            jobs = [name for name, path in wanted.items() if not path.exists()]
            task: dict[str, object] = {"wheel": wheel.name, "imports": imports, "jobs": jobs}
            packed = _packed(sources)
            task |= {"index": _index(), "packs": packed, "endings": prebuilt.endings(sources)}
            (work / "task.json").write_text(json.dumps(task))
            print("Compiling bytecode", flush=True)
            run(program("node"), "tools/in-pyodide.mjs", "tools/bytecode.py", work)
            for name in jobs:
                (work / f"{name}.zip").replace(wanted[name])
            for outdated in CACHE.glob("wheel-*"):
                shutil.rmtree(outdated)
            folder.mkdir()
            for pack in set(packed.values()):
                (work / f"{pack}.zip").replace(folder / f"{pack}.zip")
            (folder / wheel.name).write_bytes(_site_wheel(wheel, work / "twostars.zip"))
    return Runtime(startup, whole, next(folder.glob("*.whl")), sorted(folder.glob("*.zip")))


def _index() -> str:
    entries = {puzzle._folder: catalog.entry(puzzle) for puzzle in catalog.everything()}
    return json.dumps(entries, separators=(",", ":"))


def _packed(sources: list[Path]) -> dict[str, str]:
    """The pack of each file that belongs to a year, or to the checker."""
    names = [source.relative_to(ROOT / "pysrc") for source in sources]
    checker = {name.as_posix(): packs.CHECKER for name in names if name.parts[1] == "check"}
    return checker | {
        name.as_posix(): packs.holding(name.parts[2], name.stem if "day" in name.parts[3] else "")
        for name in names
        if name.parts[1] == "years" and len(name.parts) > 3
    }


def _imports(sources: list[Path]) -> list[str]:
    """Every other module that the package imports in a browser, inside functions too."""
    names = set()
    for source in sources:
        if not {"cli", "harness"} & set(source.relative_to(ROOT).parts):  # these run elsewhere
            for node in ast.walk(ast.parse(source.read_text("utf-8"))):
                if isinstance(node, ast.Import):
                    names |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names |= {node.module, *(f"{node.module}.{a.name}" for a in node.names)}
    return sorted(name for name in names if not name.startswith("twostars"))


def _site_wheel(plain: Path, package: Path) -> bytes:
    """The package as one importable archive: installing hundreds of files is slow in Pyodide."""
    with zipfile.ZipFile(plain) as source:
        files = {name: source.read(name) for name in source.namelist() if ".dist-info/" in name}
    record = next(name for name in files if name.endswith("/RECORD"))
    del files[record]
    files |= {"twostars.zip": package.read_bytes(), "twostars.pth": b"twostars.zip\n"}
    rows = [
        f"{name},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode()[:-1]},"
        f"{len(data)}\n"
        for name, data in files.items()
    ]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        for name, data in files.items():
            wheel.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
