"""The page's logic that needs no browser, under Node's test runner."""

import subprocess
from pathlib import Path

import pytest

from tools.environment import program

FILES = sorted(Path(__file__).parent.glob("*.test.mjs"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_under_node(file):
    done = subprocess.run([program("node"), "--test", file], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
