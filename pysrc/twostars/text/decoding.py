"""Turns what was saved or pasted into text, or says that it is not text."""

import json
import re

from twostars.errors import InputError, TooLarge, UsageError

MAX_CHARACTERS = 2_000_000  # forty times the largest real input
MAX_BYTES = 4 * MAX_CHARACTERS + 4

# Byte order marks, as they look when a file was read in the wrong encoding.
_MISREAD_MARKS = ("ï»¿", "ÿþ", "þÿ", "\ufffd\ufffd", "\udcff\udcfe", "\udcfe\udcff")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f]")


def decode(source: str | bytes) -> str:
    """The characters of a paste or of a file's bytes, with one kind of line end."""
    if not isinstance(source, str | bytes | bytearray):
        raise UsageError(f"The input must be text or bytes, not {type(source).__name__}.")
    text = source if isinstance(source, str) else _from_bytes(bytes(source[: MAX_BYTES + 1]))
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(f"The input has more than {MAX_CHARACTERS:,} characters.")
    for mark in _MISREAD_MARKS:
        text = text.removeprefix(mark)
    text = _narrowed(text).removesuffix("\x1a")  # DOS ends a file with Ctrl-Z
    if control := _CONTROL.search(text):
        raise InputError(
            f"This looks like a binary file, not text: it holds the control character "
            f"U+{ord(control[0]):04X}. Save the input as plain text.",
            text.count("\n", 0, control.start()) + 1,
        )
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _from_bytes(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise InputError(
            "This looks like a binary file, not text. Save it as plain text."
        ) from None


def _narrowed(text: str) -> str:
    """UTF-16 that was read a byte at a time has a NUL beside every character."""
    if "\0" in text and len(text) > 1:
        for letters, gaps in ((text[::2], text[1::2]), (text[1::2], text[::2])):
            if not gaps.strip("\0") and "\0" not in letters:
                return letters
    return text
