"""Runs inside Pyodide, the only Python at hand that writes its bytecode. See runtime.py.

Archives are stored, not deflated: the build compresses each as a whole, which is smaller and
leaves the unpacking to the browser.
"""

import json
import marshal
import site
import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
UNCHECKED = MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)  # never compared with its source
# Imported only once something has gone wrong, or by name, so that no trial run shows them.
ON_DEMAND = ["traceback", "_colorize", "tokenize", "pkgutil", "encodings.cp437", "encodings.ascii"]
ON_DEMAND += ["encodings.latin_1", "encodings.utf_8_sig", "encodings.unicode_escape"]
ON_DEMAND += [f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]


def contents(archive: str) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as source:
        return {name: source.read(name) for name in source.namelist() if not name.endswith("/")}


def compiled(files: dict[str, bytes], home: str, strip: bool = False) -> dict[str, bytes]:
    """Each source replaced by its bytecode. Pyodide's own modules need their docstrings."""
    result = {}
    for name, data in files.items():
        if name.endswith(".py"):
            level = 2 if strip and "pyodide" not in name else 0
            code = compile(data, f"{home}/{name}", "exec", dont_inherit=True, optimize=level)
            name, data = name + "c", UNCHECKED + marshal.dumps(code)
        result[name] = data
    return result


def write(archive: str, files: dict[str, bytes]) -> None:
    folders = {str(folder) + "/": b"" for name in files for folder in Path(name).parents[:-1]}
    with zipfile.ZipFile(archive, "w") as target:
        for name, data in sorted((files | folders).items()):
            target.writestr(zipfile.ZipInfo(name), data)


async def used_at_startup(wheel: str, imports: list[str]) -> set[str]:
    """The files that are loaded once micropip has installed the wheel, and it has its imports."""
    sys.path.append("/mounted/micropip.zip")
    await import_module("micropip").install(f"emfs:/mounted/{wheel}", deps=False)
    for name in imports + ON_DEMAND:
        with suppress(ImportError):  # desktop-only, or not a module
            import_module(name)
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path.partition(".zip/")[2] for path in paths}


async def main() -> None:
    task = json.loads(Path("task.json").read_text())
    library = contents(LIBRARY) | contents("micropip.zip")
    if "startup" in task["jobs"]:
        used = await used_at_startup(task["wheel"], task["imports"])
        write("startup.zip", compiled({n: library[n] for n in used & set(library)}, LIBRARY, True))
    if "whole" in task["jobs"]:
        write("whole.zip", compiled(library, LIBRARY))
    package = {
        name: data + task["endings"].get(name, "").encode()
        for name, data in contents(task["wheel"]).items()
        if name.startswith("twostars/") and name.endswith(".py") and "/cli/" not in name
    }
    # The checker hands its harness to the sandbox as source.
    sources = {name: data for name, data in package.items() if "/check/harness/" in name}
    files = compiled(package, f"{site.getsitepackages()[0]}/twostars.zip") | sources
    files["twostars/index.json"] = task["index"].encode()
    archives: dict[str, dict[str, bytes]] = {}
    for name, data in files.items():
        archive = task["packs"].get(name.removesuffix("c"), "twostars")
        archives.setdefault(archive, {})[name] = data
    for archive, held in archives.items():
        write(f"{archive}.zip", held)
