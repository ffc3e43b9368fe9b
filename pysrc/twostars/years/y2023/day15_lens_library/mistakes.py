from twostars.spec import mistake

from .solution import hashed, label_of, part1, part2


@mistake(part=1)
def line_end_hashed(steps: list[str]) -> int:
    """You get this if the line end that closes the file is hashed with the last step."""
    return part1(steps[:-1]) + hashed(steps[-1] + "\n")


@mistake(part=2)
def labels_of_two_letters(steps: list[str]) -> int:
    """You get this if a label is taken to be two letters, as in the example. Many are longer."""
    return part2([label_of(step)[:2] + step.removeprefix(label_of(step)) for step in steps])


@mistake(part=2)
def replaced_lens_goes_last(steps: list[str]) -> int:
    """You get this if a lens that replaces another goes to the back. It keeps the old place."""
    return part2([each for step in steps for each in (label_of(step) + "-", step)])
