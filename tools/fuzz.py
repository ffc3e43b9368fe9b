"""Fuzzes cleaning, detection and every parser with atheris. docs/development.md has the command."""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["twostars"]):
    import twostars
    from twostars import catalog
    from twostars.services import detection, notices
    from twostars.text import Paste

    PUZZLES = twostars.puzzles()
    for each in PUZZLES:
        catalog.module(each, "solution")


def one_input(data: bytes) -> None:
    """The first two bytes pick the puzzle. Nothing but a PuzzleError may come out."""
    puzzle = PUZZLES[int.from_bytes(data[:2]) % len(PUZZLES)]
    with suppress(twostars.PuzzleError):
        notices.notices(detection.read(puzzle, Paste(data[2:])), {})
    with suppress(twostars.PuzzleError):
        detection.identify(Paste(data[2:]))


def main() -> None:
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for index, puzzle in enumerate(PUZZLES):
        text = twostars.generate(puzzle.id, size=catalog.meta(puzzle).size.least)
        (corpus / f"seed-{index}").write_bytes(index.to_bytes(2) + text.encode())
    atheris.Setup([*sys.argv, f"-artifact_prefix={corpus}-"], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
