"""Collects the notices of everything that the built site holds."""

import json
import zipfile

from tools import runtime
from tools.environment import MODULES, ROOT


def notices(packages: list[str]) -> str:
    """Our licence, the runtime's, and those of the bundled npm `packages`."""
    sections = {"Two Stars": (ROOT / "LICENSE").read_text("utf-8")}
    for file in sorted((ROOT / "licences").glob("*.txt")):
        sections[file.stem] = file.read_text("utf-8")
    with zipfile.ZipFile(runtime.micropip_wheel()) as wheel:
        for name in wheel.namelist():
            if name.rpartition("/")[2].startswith("LICENSE"):
                sections[f"micropip {runtime.MICROPIP}: {name}"] = wheel.read(name).decode()
    for package in packages:
        if package == "pyodide":  # its npm package has no licence file: see licences/
            continue
        folder = MODULES / package
        version = json.loads((folder / "package.json").read_text("utf-8"))["version"]
        found = [file for file in folder.iterdir() if file.name.upper().startswith("LICENSE")]
        if not found:
            raise SystemExit(f"The bundled package {package} has no licence file.")
        sections[f"{package} {version}"] = found[0].read_text("utf-8")
    return "\n".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text}" for name, text in sections.items())
