"""Tells a script's input from the other files that it, or a library, may read."""

import os
import re
from types import FrameType

from .protocol import Role

EXAMPLE = re.compile(
    r"(?<!la)(?<!con)test|example|sample|(?<![a-z])(?:ex|eg|demo|small|toy)(?![a-z])", re.IGNORECASE
)
_SETTINGS = re.compile(r"^\.|setting|config|session|cookie|token|secret", re.IGNORECASE)
_OTHER_FORMAT = re.compile(
    r"\.(?:json|toml|ya?ml|ini|cfg|conf|env|xml|html?|md|log|lark|db|sqlite3?)$", re.IGNORECASE
)
_BINARY = re.compile(r"\.(?:pkl|pickle|np[yz]|png|jpe?g|gif|[ot]tf|zip|gz)$", re.IGNORECASE)
_INPUT = re.compile(r"input|^(?:in|data|puzzle|(?:day|d)?[-_]?\d+)\.", re.IGNORECASE)

_CODE = (".py", ".pyc", ".pyi", ".so", ".pyd", ".dll", ".dylib", ".pth")
_SYSTEM = ("/proc/", "/sys/", "/dev/", "/etc/", "/usr/share/", "/usr/lib/", "/System/")
_PACKAGES = re.compile(r"[\\/](?:site|dist)-packages[\\/]|\.(?:dist|egg)-info[\\/]")
_HIDDEN = re.compile(r"[\\/]\.(?:cache|config|local|matplotlib)[\\/]")
_STANDARD = os.path.dirname(os.__file__) + os.sep


def by_name(name: str, exists: bool) -> Role:
    """A first guess. The checker may correct it, once it has seen what the script's files hold."""
    *folders, base = re.split(r"[\\/]", name)
    if _SETTINGS.search(base) or _BINARY.search(base):
        return "itself"
    if _OTHER_FORMAT.search(base) and not _INPUT.search(base):
        return "itself"
    if EXAMPLE.search(base) or (folders and EXAMPLE.fullmatch(folders[-1].removesuffix("s"))):
        return "itself" if exists else "example"
    return "input"


def is_library(path: str) -> bool:
    return path.startswith(_STANDARD) or bool(_PACKAGES.search(path))


def is_foreign(path: str, folder: str) -> bool:
    """Whether it is code, or belongs to a library or to the system. `folder` is the script's."""
    if path.endswith(_CODE) or is_library(os.sep + path.removeprefix(folder)):
        return True
    if path.startswith(folder):
        return False
    if is_library(path) or path.startswith(_SYSTEM):
        return True
    return bool(_HIDDEN.search(path)) and os.access(path, os.F_OK) and not _INPUT.search(path)


def is_importing(frame: FrameType | None, script: str) -> bool:
    """Whether this frame is part of a library's import, which the script began."""
    while frame and (code := frame.f_code).co_filename != script:
        if code.co_name == "<module>" and code.co_filename[0] != "<":
            return is_library(code.co_filename)
        frame = frame.f_back
    return False
