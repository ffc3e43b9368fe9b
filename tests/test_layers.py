"""Imports point one way, and no puzzle imports another."""

import ast

from tests.support import ROOT

PACKAGE = ROOT / "pysrc" / "twostars"
FOUNDATIONS = {"text", "lib", "kernel", "spec", "frames", "progress", "errors"}


def test_puzzles_and_foundations_import_only_foundations():
    checked = 0
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0].removesuffix(".py") in {"puzzles", *FOUNDATIONS}:
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.ImportFrom):
                    assert node.level <= 1, path
                    if (node.module or "").startswith("twostars"):
                        inner = node.module.split(".")[1:2] or [name.name for name in node.names]
                        assert set(inner) <= FOUNDATIONS, path
                        checked += 1
    assert checked
