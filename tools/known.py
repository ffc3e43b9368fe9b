"""Real inputs and official examples, kept outside the project. See docs/development.md."""

import json
from pathlib import Path
from typing import Any

import twostars

Case = dict[str, Any]


def real_inputs(folder: Path) -> list[Case]:
    """The cases of every answers*.json in a folder, each with the bytes of its file as `input`."""
    return [
        case | {"name": Path(case["file"]).stem, "input": (folder / case["file"]).read_bytes()}
        for case in _listed(sorted(folder.glob("answers*.json")))
    ]


def examples(path: Path) -> list[Case]:
    """The cases of a file, or of every examples*.json in a folder."""
    return _listed(sorted(path.glob("examples*.json")) if path.is_dir() else [path])


def _listed(files: list[Path]) -> list[Case]:
    present = {puzzle.id for puzzle in twostars.puzzles()}
    cases = (case for file in files for case in json.loads(file.read_text("utf-8")))
    return [case for case in cases if case["puzzle"] in present]
