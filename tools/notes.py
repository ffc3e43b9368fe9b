"""Renders each puzzle's notes and highlights its source, as notes/2020-23.json in the site."""

import ast
import json
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

SOURCES = Path(__file__).resolve().parent.parent / "pysrc"
PACKAGE = SOURCES / "twostars"


def write(site: Path) -> None:
    (site / "notes").mkdir(parents=True, exist_ok=True)
    for notes in sorted(PACKAGE.glob("years/y*/day*/notes.md")):
        name = f"{notes.parent.parent.name[1:]}-{int(notes.parent.name[3:5])}.json"
        page = described(notes.parent)
        for listing in page["solution"] + page["approaches"]:
            if "/" in listing["name"]:  # shared code stands once, and is fetched when it is opened
                listing["url"] = f"notes/{listing['name'].replace('/', '-')}.json"
                _dump(site / listing["url"], listing.pop("html"))
        _dump(site / "notes" / name, page)


def _dump(file: Path, value: object) -> None:
    file.write_text(json.dumps(value, separators=(",", ":")), encoding="utf-8")


def described(folder: Path) -> dict[str, Any]:
    hint, *sections = rendered((folder / "notes.md").read_text(encoding="utf-8"))
    if hint["title"] != "Hint":
        raise ValueError(f"{folder / 'notes.md'} must begin with '## Hint'.")
    solution = imported(folder / "solution.py")
    approaches = folder / "approaches.py"
    others = [p for p in imported(approaches) if p not in solution] if approaches.exists() else []
    return {
        "hint": hint["html"],
        "sections": sections,
        "solution": [_listing(path, folder) for path in solution],
        "approaches": [_listing(path, folder) for path in others],
    }


def rendered(markdown: str) -> list[dict[str, str]]:
    """The title and the HTML of each `##` section. HTML in the text stays text."""
    parser = MarkdownIt("commonmark", {"html": False, "highlight": _fenced}).enable("table")
    tokens = parser.parse(markdown)
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the page's policy refuses
    starts = [
        i for i, token in enumerate(tokens) if (token.type, token.tag) == ("heading_open", "h2")
    ]
    return [
        {
            "title": tokens[start + 1].content,
            "html": parser.renderer.render(tokens[start + 3 : end], parser.options, {}),
        }
        for start, end in zip(starts, [*starts[1:], len(tokens)])
    ]


def imported(start: Path) -> list[Path]:
    """A module, then all in its year or in lib/ that it imports, directly or not."""
    found = [start]
    for path in found:
        for module in _imports(path):
            near = module.is_relative_to(start.parent.parent) or module.is_relative_to(
                PACKAGE / "lib"
            )
            if near and module.exists() and module not in found:
                found.append(module)
    return found


def _imports(path: Path) -> Iterator[Path]:
    package = ".".join(path.parent.relative_to(SOURCES).parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = [base, *(f"{base}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        else:
            continue
        yield from (SOURCES / f"{name.replace('.', '/')}.py" for name in names)


def _listing(path: Path, folder: Path) -> dict[str, str | int]:
    source = path.read_text(encoding="utf-8")
    name = path.relative_to(folder if path.parent == folder else PACKAGE).as_posix()
    return {"name": name, "lines": source.count("\n"), "html": _highlighted(source)}


def _fenced(code: str, language: str, _attributes: str) -> str:
    return _highlighted(code) if language == "python" else ""


@cache
def _highlighted(source: str) -> str:
    html: str = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    return html
