"""Takes off what an input was copied with: a fence, a script's quotes, the site's sentence."""

import re

from twostars.errors import InputError

_FENCE = re.compile(r"`{3,}|^[ \t]*~{3,}(?= ?\w*[ \t]*$)", re.MULTILINE)
# Any other word that touches a fence is the data's first line.
_LANGUAGE = re.compile(
    r" ?(?:te?xt|plain(?:text)?|none|raw|input|output|console|log|csv|tsv|json|ya?ml|toml|ini|md"
    r"|markdown|diff|py(?:thon3?)?|js|javascript|ts|typescript|rust|rs|go|java|kotlin|c\+\+|cpp"
    r"|csharp|ruby|haskell|sh|bash|shell|asm|aoc)[ \t]*(?=\n)",
    re.IGNORECASE,
)
_ASSIGNMENT = r"(?:[A-Za-z_$][\w$ ]{0,40}(?:: ?[&\w\[\] ]{1,20})? ?:?= *[rfb@]?)"
_OPENING_QUOTE = re.compile(rf"""\s*{_ASSIGNMENT}?("{{3}}|'{{3}}|[`"'])(?:\\(?=\n))?""")
_AFTER_QUOTE = re.compile(r"(?:\.\w+\([^()\n]*\))*;?\s*")
_NAMED_LIST = re.compile(rf"\s*{_ASSIGNMENT}(\[[^\]]*\]);?\s*")
_SENTENCE = re.compile(
    r"\s*your\s+puzzle\s+input\s+(?:is|was)(?:\s+still)?:?[ \t]+(\S[^\n]*?)\.?\s*", re.IGNORECASE
)


def unwrapped(text: str) -> tuple[str, str]:
    """The data, on the lines where it stood, and the quotes that were round it, if any."""
    if "```" in text or "~~~" in text:
        text = _unfenced(text)
    if inner := (len(text) < 400 and _SENTENCE.fullmatch(text)) or _NAMED_LIST.fullmatch(text):
        text = _only(text, *inner.span(1))
    if opening := _OPENING_QUOTE.match(text):
        quotes, start = opening[1], opening.end()
        end = text.find(quotes, start)
        if end >= 0 and _AFTER_QUOTE.fullmatch(text, end + len(quotes)):
            return _only(text, start, end), quotes
        if len(quotes) == 3 and end < 0 and not text[start:].partition("\n")[0].strip():
            return _only(text, start, len(text)), quotes
    above, _, final = text.rstrip().rpartition("\n")
    return above if final.strip() in ('"""', "'''") else text, ""


def _unfenced(text: str) -> str:
    fences = list(_FENCE.finditer(text))
    if len(fences) > 2:
        line = text.count("\n", 0, fences[2].start()) + 1
        raise InputError("A second fenced block begins here. Paste only the input's block.", line)
    if not fences:
        return text
    start, end = fences[0].end(), fences[1].start() if fences[1:] else len(text)
    if language := _LANGUAGE.match(text, start):
        start = language.end()
    if len(fences) == 1 and not text[start:].strip():  # only the closing fence was copied
        return text[: fences[0].start()]
    return _only(text, start, end)


def _only(text: str, start: int, end: int) -> str:
    return "\n" * text.count("\n", 0, start) + text[start:end]
