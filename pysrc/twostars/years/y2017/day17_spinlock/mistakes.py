from twostars.spec import mistake

from .solution import part1


@mistake(part=1)
def one_value_short(stride: int, *, insertions: int) -> int:
    """You get this if the loop stops at 2016, and you give the value after that."""
    return part1(stride, insertions=insertions - 1)


@mistake(part=1)
def stays_before_the_new_value(stride: int, *, insertions: int) -> int:
    """You get this if the new value does not become the current place."""
    buffer, at = [0], 0
    for value in range(1, insertions + 1):
        at = (at + stride) % value
        buffer.insert(at + 1, value)
    return buffer[(at + 2) % len(buffer)]
