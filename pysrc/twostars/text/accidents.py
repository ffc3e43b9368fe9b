"""Names the things that people paste by mistake."""

import re

from twostars.errors import InputError
from twostars.text.cleaning import Paste

_ACCIDENTS = (
    (
        r"puzzle inputs differ by user|please log in to get|to play, please identify yourself",
        "This is the site's log-in message, not a puzzle input. Log in there and fetch it again.",
    ),
    (
        r"please don't repeatedly request this endpoint",
        "This is the site's reply for a puzzle that is not open yet, not a puzzle input.",
    ),
    (
        r"^<(?:!doctype|html|head|body|pre|meta|\?xml)\b",
        "This is an HTML page, not a puzzle input. Open the input itself and copy its plain text.",
    ),
    (
        r"^(?:[45]\d\d:? (?:not found|bad request|internal server error|forbidden))",
        "This is a web server's error message, not a puzzle input. Fetch the input again.",
    ),
    (r"^\{\\rtf", "This is a rich text (RTF) file. Save the input as plain text."),
    (r"^%pdf-", "This is a PDF, a binary file. Save the input as plain text."),
)
_PROSE = (
    "This looks like the puzzle's description (prose), not its input, which is on its own page."
)
_COMMON_WORDS = {"the", "you", "your", "of", "and", "that", "this", "for", "are", "in", "it", "a"}
_WORDY_INPUT = re.compile(r"the \w+ floor contains", re.IGNORECASE)  # 2016/11


def recognise(paste: Paste) -> InputError | None:
    """The error for a text that no parser took, if it is one of the usual accidents."""
    head = list(zip(paste.numbers[:40], paste.lines))
    for pattern, message in _ACCIDENTS:
        for number, line in head[:3]:
            if re.search(pattern, line[:200].lower()):
                return InputError(message, number)
    for number, line in head:
        if _WORDY_INPUT.match(line):
            continue
        words = re.findall(r"[a-z']+", line[:1000].lower())
        if len(words) >= 12 and len(_COMMON_WORDS.intersection(words)) >= 3:
            heading = paste.lines[0].startswith("--")
            return InputError(_PROSE, paste.numbers[0] if heading else number)
    return None
