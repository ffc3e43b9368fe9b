"""Runs in Pyodide, for test_in_pyodide.py: answers each request of requests.json by its trace."""

import json
import sys
from pathlib import Path


async def main():
    sys.path.insert(0, "/mounted")
    sys.dont_write_bytecode = True
    from twostars import catalog
    from twostars.services import detection, solving, watching
    from twostars.text import Paste

    results = []
    for name, size, part, params in json.loads(Path("requests.json").read_text()):
        puzzle = catalog.find(name)
        text = solving.generated(puzzle, size)
        film = watching.record(detection.read(puzzle, Paste(text)), part, params)
        results.append([name, text, film.answer])
    Path("results.json").write_text(json.dumps(results))
