from twostars.spec import mistake

from .solution import Lists


@mistake(part=1)
def differences_keep_their_sign(lists: Lists) -> int:
    """You get this if a pair's difference can be negative. A distance never is."""
    return sum(lists.right) - sum(lists.left)


@mistake(part=1)
def paired_as_written(lists: Lists) -> int:
    """You get this if the two numbers of each line are paired, as when a sorted copy is dropped."""
    return sum(abs(left - right) for left, right in zip(*lists))
