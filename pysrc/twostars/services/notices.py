"""What to tell someone whose input is valid, but not like the real ones."""

from typing import Any

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.services import detection
from twostars.spec import Params
from twostars.text import Paste


def looks_real(puzzle: Puzzle, paste: Paste) -> bool:
    """Whether the text may be somebody's own input, which the page then guards and stars."""
    examples = (example.text for example in catalog.meta(puzzle).examples)
    return detection.has_real_shape(puzzle, paste) and " ".join(paste.lines) not in examples


def notices(puzzle: Puzzle, paste: Paste, params: Params) -> list[dict[str, Any]]:
    """Each has a `message`, and may offer `params` to set or `candidates` to switch to."""
    meta = catalog.meta(puzzle)
    guess = meta.notice and meta.notice(paste.text(meta.case, meta.keep_spaces).lines)
    return [*([{"message": guess}] if guess else []), *_of_shape(puzzle, paste, params)]


def _of_shape(puzzle: Puzzle, paste: Paste, params: Params) -> list[dict[str, Any]]:
    if detection.has_real_shape(puzzle, paste):
        return []
    meta, count = catalog.meta(puzzle), len(paste.lines)
    for example in meta.examples:
        unset = example.params and not example.params.keys() & params.keys()
        if example.lines == count and unset:
            values = " and ".join(f"{name}={value}" for name, value in example.params.items())
            message = f"This has the size of the puzzle's example, which uses {values}."
            return [{"message": message, "params": dict(example.params)}]
    if others := detection.real_inputs_like(paste):
        names = detection.named(others)
        message = f"This has the shape of a real input for {names}, not for {puzzle.id}."
        return [{"message": message, "candidates": [other.id for other in others]}]
    low, high = meta.shape.lines
    found = "differs" if low <= count <= high else f"has {count:,} line{'s' * (count != 1)}"
    return [
        {
            "message": f"Real inputs have {meta.shape.says}; this one {found}. "
            "If it is your real input, check that none of it was cut off or pasted twice."
        }
    ]
