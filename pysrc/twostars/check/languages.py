"""Tells code in another language from Python that has an error in it."""

import ast
import re
import warnings

# Each at the start of a line. The first language with a sign in the code is taken.
_SIGNS = {
    "Rust": r"(?:pub )?fn \w+[(<]|use std::|let mut ",
    "Go": r"package main$|func (?:main\(|\(\w+ )",
    "C or C++": r"#include\s*[<\"]|int main\(",
    "C#": r"using System|Console\.Write",
    "Java": r"import java\..*;|(?:public )?static void main|System\.out\.",
    "Kotlin": r"fun \w+\(",
    "JavaScript or TypeScript": r"const [\w\[{].*= |console\.log\(|import .* from ['\"]",
    "a shell script": r"#!.*\b(?:ba|z|da)?sh$|while (?:IFS=\S* )?read ",
    "Haskell": r"main :: |import Data\.",
    "Ruby": r"puts[ (]|.*\bdo \|\w",
    "another language": r"#!(?!.*(?:python|pypy|uv))|<\?php|\((?:defn|defun|define|ns) "
    r"|(?:let|var|val|local|my|func|function|defmodule) [$\w]+ ?[=(:d]|end$|.*\) ?\{$|\w+ <- ",
}


def other_language(source: str) -> str | None:
    """Completes "This looks like", if the code does not parse and bears another's signs."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        if not re.search(r"^[ \t]*(?:def \w+\(.*\).*:|for .* in .*:)[ \t]*$", source, re.MULTILINE):
            signs = _SIGNS.items()
            found = (name for name, sign in signs if re.search(rf"(?m)^[ \t]*(?:{sign})", source))
            return next(found, None)
    return None
