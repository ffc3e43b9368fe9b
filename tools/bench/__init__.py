"""Measures the built site in one Chromium run, and prints the tables of docs/performance.md."""

import argparse
import os
import platform
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import browsers
from tools.bench import detection, growth, memory, speed, startup
from tools.bench.rig import Rig, inputs
from tools.environment import DIST
from tools.server import serving

SECTIONS = {
    "speed": speed.measure,
    "startup": startup.measure,
    "memory": memory.measure,
    "detection": detection.measure,
    "growth": growth.measure,
}


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    option = parser.add_argument
    option("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; default: all")
    option("--inputs", type=Path, default=os.environ.get("TWOSTARS_INPUTS"), help="real inputs")
    option("--only", nargs="+", metavar="ID", help="puzzles or years, such as 2020/15 2018")
    option("--each", action="store_true", help="list every puzzle, not only the slowest")
    arguments = parser.parse_args(words)
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    cases, chromium = inputs(arguments.inputs, arguments.only), browsers.chromium()
    with serving(DIST, "/bench/") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=browsers.CHROMIUM_FLAGS)
        source = "real inputs" if arguments.inputs else "generated inputs (see --inputs)"
        print(f"Chromium {browser.version}, {os.cpu_count()} {platform.machine()} cores, {source}")
        rig = Rig(browser, server, cases, arguments.each)
        for section in arguments.sections or SECTIONS:
            SECTIONS[section](rig)
        browser.close()
