from twostars.spec import mistake

from .solution import Container, is_red, members, numbers, total, walk


@mistake(part=1)
def minus_signs_lost(document: Container) -> int:
    """You get this if the minus signs are not read."""
    return sum(abs(n) for each in walk(document, lambda _: False) for n in numbers(each))


@mistake(part=2)
def red_arrays_ignored(document: Container) -> int:
    """You get this if an array that holds “red” is ignored too. Only objects are."""
    return total(document, lambda container: "red" in members(container))


@mistake(part=2)
def inside_of_red_counted(document: Container) -> int:
    """You get this if the arrays and objects inside a red object still count."""
    return sum(sum(numbers(each)) for each in walk(document, lambda _: False) if not is_red(each))
