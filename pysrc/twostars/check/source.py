"""What a script's source says about why an answer is not printed."""

import ast
import re
from functools import lru_cache

from twostars.check.values import LABELS


def cause_of_silence(source: str, part: int) -> str | None:
    """Why it could never print, whatever its input."""
    tree = ast.parse(source)
    unused = [function.name for function in _never_called(tree)]
    statements = [node for node in tree.body if not isinstance(node, ast.FunctionDef)]
    if "main" in unused or (unused and not any("print" in _names(each) for each in statements)):
        name = "main" if "main" in unused else unused[-1]
        return f"The script defines {name}(), but never calls it. Add that call at its end."
    if "print" not in _names(tree):
        label = f'print("Part {part}:", answer)'
        return f"The script prints nothing. Have it print its answer, as in {label}."
    return None


@lru_cache(maxsize=2)
def searches(source: str, part: int) -> bool:
    """Whether a loop that is always reached holds a `print` with this part's label."""
    tree = ast.parse(source)
    called = {name for node in _always_run(tree.body) for name in _names(node)}
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    bodies = [tree.body, *(function.body for function in functions if function.name in called)]
    loops = [n for body in bodies for n in _always_run(body) if isinstance(n, ast.For | ast.While)]
    calls = [node for loop in loops for node in ast.walk(loop) if isinstance(node, ast.Call)]
    printed = [n for call in calls if "print" in _names(call.func) for n in ast.walk(call)]
    strings = [str(node.value) for node in printed if isinstance(node, ast.Constant)]
    return any(re.search(rf"(?i)^\W*(?=part)(?:{LABELS[part]})", text) for text in strings)


def is_placeholder(source: str, part: int) -> bool:
    """Whether the one mention of this part prints a fixed number, as in `print("Part 2:", 0)`."""
    code = [line.partition("#")[0] for line in source.splitlines()]
    mentions = [line for line in code if re.search(LABELS[part], line, re.IGNORECASE)]
    fixed = rf"""print\(f?["'](?:{LABELS[part]})\W*\d+\W*$"""
    return len(mentions) == 1 and bool(re.search(fixed, mentions[0], re.IGNORECASE))


def _always_run(body: list[ast.stmt]) -> list[ast.stmt]:
    found: list[ast.stmt] = []
    for node in body:
        if isinstance(node, ast.With) or (
            isinstance(node, ast.If) and "__name__" in _names(node.test)
        ):
            found += _always_run(node.body)
        elif not isinstance(node, ast.If | ast.Match | ast.FunctionDef | ast.ClassDef):
            found.append(node)
    return found


def _never_called(tree: ast.Module) -> list[ast.FunctionDef]:
    used = _names(tree)
    return [n for n in tree.body if isinstance(n, ast.FunctionDef) and n.name not in used]


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
