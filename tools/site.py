"""Writes the whole site. Files under assets/ are named by their content."""

import base64
import gzip
import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

import twostars
from tools import licences, notes, runtime
from tools.environment import CACHE, ROOT, program, run
from twostars import catalog

# Where micropip finds the packages that a visitor asks to have installed for their script.
PACKAGE_INDEX = "https://pypi.org https://files.pythonhosted.org"
POLICY = {
    "default-src": "'none'",
    "script-src": "'self' blob: 'wasm-unsafe-eval' {hashes}",
    "worker-src": "'self' blob:",
    "connect-src": f"'self' {PACKAGE_INDEX}",
    "style-src": "'self'",
    "img-src": "'self'",
    "manifest-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}


def build(out: Path) -> None:
    startup, whole, wheel, packs = runtime.prepare()
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(ROOT / "web/static", out)
    (out / "assets").mkdir()
    (out / ".nojekyll").touch()
    facts = {
        "catalogue": [_entry(puzzle) for puzzle in twostars.puzzles()],
        "lock": runtime.lock(),
        "files": {
            "wasm": _asset(out, runtime.PYODIDE / "pyodide.asm.wasm"),
            "glue": _asset(out, runtime.PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
            "startupLibrary": _asset(out, _gzipped(startup), "startup.bin"),
            "wholeLibrary": _asset(out, _gzipped(whole), "library.bin"),
            "wheel": _asset(out, wheel),
        },
        "packs": {pack.stem: _asset(out, _gzipped(pack), f"{pack.stem}.bin") for pack in packs},
    }
    notes.write(out)
    bundled = _bundle("page", out, facts)
    (out / "licences.txt").write_text(licences.notices(bundled["packages"]), "utf-8")
    _write_page(out, bundled)
    _bundle("offline", out, _precache(out))
    print(f"Built {out}", flush=True)


def _entry(puzzle: catalog.Puzzle) -> dict[str, Any]:
    meta = catalog.meta(puzzle)
    more = {"size": meta.size._asdict(), "longRun": meta.long_run, "techniques": meta.techniques}
    return catalog.described(puzzle) | more


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def _gzipped(archive: Path) -> Path:
    """Static hosts compress only the types that they know, so this one comes compressed."""
    packed = archive.with_suffix(".gz")
    if not packed.exists():
        packed.write_bytes(gzip.compress(archive.read_bytes(), mtime=0))
    return packed


def _asset(out: Path, source: Path, name: str = "") -> dict[str, Any]:
    data = source.read_bytes()
    url = f"assets/{_hash(data)}/{name or source.name}"
    (out / url).parent.mkdir()
    (out / url).write_bytes(data)
    return {"url": url, "bytes": len(data)}


def _bundle(step: str, out: Path, facts: object) -> Any:
    exchange = CACHE / f"bundle-{_hash(bytes(out))}.json"
    exchange.write_text(json.dumps(facts), "utf-8")
    run(program("node"), "tools/bundle.mjs", step, out, exchange)
    result = json.loads(exchange.read_text("utf-8"))
    exchange.unlink()
    return result


def _write_page(out: Path, bundled: dict[str, Any]) -> None:
    policy = "; ".join(f"{name} {sources}" for name, sources in POLICY.items())
    preloads = "".join(f'<link rel="modulepreload" href="{url}">' for url in bundled["preloads"])
    page = (ROOT / "web/index.html").read_text("utf-8")
    page = page.replace("%POLICY%", policy.format(hashes=" ".join(bundled["hashes"])))
    page = page.replace("styles/main.css", bundled["style"]).replace("main.js", bundled["script"])
    (out / "index.html").write_text(page.replace("<!-- preloads -->", preloads), "utf-8")


def _precache(out: Path) -> list[dict[str, str | None]]:
    files = {path.relative_to(out).as_posix(): path for path in sorted(out.rglob("*"))}
    return [
        _kept(url, path.read_bytes())
        for url, path in files.items()
        if path.is_file() and not url.startswith(".")
    ]


def _kept(url: str, data: bytes) -> dict[str, str | None]:
    """With `integrity`, Workbox refuses a stale file, and puts back one that was cleared."""
    return {
        "url": url,
        "revision": None if url.startswith("assets/") else _hash(data),
        "integrity": "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode(),
    }
