"""What to tell someone whose input is valid, but not like the real ones."""

from typing import Any

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.services import detection
from twostars.services.detection import Reading, named
from twostars.services.likeness import text_for
from twostars.spec import Params
from twostars.text import Paste
from twostars.text.repairs import first_copy

Notice = dict[str, Any]


def looks_real(puzzle: Puzzle, paste: Paste) -> bool:
    """Whether the text may be somebody's own input, which the page then guards and stars."""
    examples = (example.text for example in catalog.meta(puzzle).examples)
    return detection.has_real_shape(puzzle, paste) and " ".join(paste.lines) not in examples


def guessed(reading: Reading) -> list[Notice]:
    """The look-alikes, in words. The page names them in its own way."""
    message = (
        f"This is read as {reading.puzzle.id}, but could as well be for {named(reading.alike)}."
    )
    others = [other.id for other in reading.alike]
    return [{"message": message, "candidates": others}] if others else []


def notices(reading: Reading, params: Params) -> list[Notice]:
    """Each has a `message`, and may offer `params` to set or `candidates` to switch to."""
    found: list[Notice] = [{"message": reading.repair}] if reading.repair else []
    own = catalog.meta(reading.puzzle).notice
    if guess := own and own(text_for(reading.puzzle, reading.paste).lines):
        found.append({"message": guess})
    return found + _unlike_real_inputs(reading.puzzle, reading.paste, params)


def _unlike_real_inputs(puzzle: Puzzle, paste: Paste, params: Params) -> list[Notice]:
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
        names = named(others)
        message = f"This has the shape of a real input for {names}, not for {puzzle.id}."
        return [{"message": message, "candidates": [other.id for other in others]}]
    if count > 2 and first_copy(paste):
        return [{"message": "The second half of this repeats the first. Was it pasted twice?"}]
    low, high = meta.shape.lines
    found = "differs" if low <= count <= high else f"has {count:,} line{'s' * (count != 1)}"
    return [
        {
            "message": f"Real inputs have {meta.shape.says}; this one {found}. "
            "If it is your real input, check that none of it was cut off or pasted twice."
        }
    ]
