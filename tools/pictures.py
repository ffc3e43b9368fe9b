"""Photograph a puzzle's step-through as a contact sheet, drawn by the page's own renderers.

python -m tools.pictures 2020/23 --size 9 --part 1 --out cups.png
"""

import argparse
import subprocess
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools import browsers
from tools.environment import MODULES, ROOT
from twostars import catalog
from twostars.errors import PuzzleError
from twostars.services import detection, solving, watching
from twostars.text import Paste

_STYLES = ("tokens.css", "views/frames.css")
_SHEET = """
body {{ display: grid; grid-template-columns: repeat({columns}, auto); gap: 12px; margin: 0;
  padding: 12px; width: max-content; background: var(--page); color: var(--ink);
  font: 15px/1.45 var(--sans) }}
section {{ width: {width}px; padding: 16px 20px; border-radius: var(--radius);
  background: var(--surface) }}
section > p {{ margin: 0 0 10px }}
.visually-hidden {{ display: none }}
"""


def spread(length: int, count: int) -> list[int]:
    """Frames from the first to the last, closer together at the start, where the rule shows."""
    if length <= count:
        return list(range(length))
    if count == 1:
        return [length - 1]
    return [n + round((length - count) * (n / (count - 1)) ** 2) for n in range(count)]


def bundled(module: str, name: str) -> str:
    """A script that puts one of the page's modules in a global."""
    command = [str(MODULES / ".bin" / "esbuild"), module, "--bundle", f"--global-name={name}"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def draw(
    page: Page, frames: Sequence[str], chosen: Sequence[int], width: int, css: str = ""
) -> None:
    """Fill a blank page with the chosen frames, each `width` pixels wide, restyled by `css`."""
    page.set_content("<!doctype html><html lang=en><title>Frames</title>")
    for name in _STYLES:
        page.add_style_tag(path=ROOT / "web" / "styles" / name)
    page.add_style_tag(
        content=_SHEET.format(width=width, columns=min(len(chosen), 2 + (width < 500)))
    )
    if css:
        page.add_style_tag(content=css)
    page.add_script_tag(content=bundled("web/frames/sheet.js", "sheet"))
    film = f"[{','.join(frames)}]"
    page.evaluate("([film, chosen]) => sheet.showSheet(JSON.parse(film), chosen)", [film, chosen])


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument("puzzle", metavar="ID")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--input", type=Path, metavar="FILE")
    source.add_argument("--size", type=int, help="of a generated input (default: a real one's)")
    parser.add_argument("--part", type=int, default=1)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--count", type=int, default=6, help="how many frames to show")
    parser.add_argument("--frames", type=int, nargs="+", help="which to show; -1 is the last")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--width", type=int, default=960, metavar="PX", help="of one frame")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
    parser.add_argument("--out", type=Path, required=True, metavar="PNG")
    return parser.parse_args()


def main() -> None:
    options = _options()
    params = {name: int(value) for name, value in (pair.split("=") for pair in options.set)}
    try:
        puzzle = catalog.find(options.puzzle)
        text = (
            options.input.read_text() if options.input else solving.generated(puzzle, options.size)
        )
        film = watching.record(detection.read(puzzle, Paste(text)), options.part, params)
    except PuzzleError as error:
        raise SystemExit(str(error)) from None
    length = len(film.frames)
    chosen = [index % length for index in options.frames or spread(length, options.count)]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=browsers.installed_chromium(), args=browsers.CHROMIUM_FLAGS
        )
        page = browser.new_page(
            viewport={"width": 1280, "height": 800},
            color_scheme="dark" if options.dark else "light",
            device_scale_factor=options.scale,
        )
        draw(page, film.frames, chosen, options.width)
        page.locator("body").screenshot(path=options.out)
    kilobytes = sum(map(len, film.frames)) // 1000
    print(f"{film.steps:,} steps, {length} kept in {kilobytes:,} kB; drew {chosen}: {film.answer}")


if __name__ == "__main__":
    main()
