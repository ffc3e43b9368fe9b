from twostars.spec import mistake

from .solution import Numbers, part1, runs


@mistake(part=1)
def preamble_of_the_example(numbers: Numbers, *, preamble: int) -> int:
    """You get this if the window still holds 5 numbers, as in the example."""
    return part1(numbers, preamble=5)


@mistake(part=2)
def first_plus_last(numbers: Numbers, *, preamble: int) -> int:
    """You get this if you add the run's first and last numbers, and not its least and greatest."""
    run = next(runs(numbers, part1(numbers, preamble=preamble)))
    return numbers[run[0]] + numbers[run[-1]]


@mistake(part=2)
def run_of_one(numbers: Numbers, *, preamble: int) -> int:
    """You get this if the invalid number on its own is taken for the run."""
    return 2 * part1(numbers, preamble=preamble)
