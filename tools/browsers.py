"""Finds or installs the browsers that the tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUM_FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_SHELL = "chromium-headless-shell"
_FIREFOXES = ("firefox-esr", "firefox")


def installed_chromium() -> str | None:
    """The one that TWOSTARS_CHROMIUM names, or else one on PATH."""
    return _find("TWOSTARS_CHROMIUM", _CHROMIUMS)


def installed_firefox() -> str | None:
    return _find("TWOSTARS_FIREFOX", _FIREFOXES)


def installed_webkit() -> str | None:
    """The WebDriver of WebKitGTK, which has Safari's engine, if Xvfb is there to draw on."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


def chromium() -> str:
    found = installed_chromium() or _from_playwright() or _from_apt("chromium")
    if not found:
        sys.exit(
            "No Chromium was found. Install one (Debian: sudo apt-get install chromium), or run\n"
            f"    {sys.executable} -m playwright install --with-deps chromium\n"
            "or set TWOSTARS_CHROMIUM to the path of Chrome or Chromium."
        )
    print(f"Using Chromium at {found}", flush=True)
    return found


def chromium_for_tests() -> str:
    """Chromium's headless shell where it can be had: it builds no window for each test."""
    whole = chromium()
    if os.environ.get("TWOSTARS_CHROMIUM"):
        return whole
    found = shutil.which(_SHELL) or _from_apt(_SHELL) or whole
    print(f"Testing in {found}", flush=True)
    return found


def firefox() -> str | None:
    found = installed_firefox() or _from_apt("firefox-esr")
    print(f"Using Firefox at {found}" if found else "No Firefox: its test is skipped", flush=True)
    return found


def webkit() -> str | None:
    if not installed_webkit():
        _from_apt("webkit2gtk-driver", "xvfb")
    found = installed_webkit()
    print(f"Using WebKit at {found}" if found else "No WebKit: its test is skipped", flush=True)
    return found


def _find(setting: str, names: tuple[str, ...]) -> str | None:
    if chosen := os.environ.get(setting):
        return shutil.which(chosen) or sys.exit(f"{setting} names {chosen}, which cannot be run.")
    return next(filter(None, map(shutil.which, names)), None)


def _from_playwright() -> str | None:
    with sync_playwright() as playwright:
        path = Path(playwright.chromium.executable_path)
    if not path.exists():
        print("No Chromium on PATH: trying Playwright's download", flush=True)
        subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    return str(path) if path.exists() else None


def _from_apt(*packages: str) -> str | None:
    """Install packages, if this is root. Returns the program that is named like the first."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return None
    print(f"Installing {' and '.join(packages)} with apt", flush=True)
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for words in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        subprocess.call(["apt-get", "-qq", *words], env=quiet, stdout=subprocess.DEVNULL)
    return shutil.which(packages[0])
