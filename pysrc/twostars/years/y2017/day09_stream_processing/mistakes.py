from twostars.spec import mistake

from .solution import CANCELLED, part2


@mistake(part=1)
def groups_are_counted(tokens: list[str]) -> int:
    """You get this if each group scores 1. A group scores 1 more than the one round it."""
    return tokens.count("{")


@mistake(part=2)
def brackets_are_counted(tokens: list[str]) -> int:
    """You get this if the “<” and “>” round each piece of garbage are counted with it."""
    return part2(tokens) + 2 * sum(token[0] == "<" for token in tokens)


@mistake(part=2)
def inner_openers_are_skipped(tokens: list[str]) -> int:
    """You get this if a “<” inside garbage is not counted. There it is like any other."""
    return part2(tokens) - sum(CANCELLED.sub("", token[1:]).count("<") for token in tokens)


@mistake(part=2)
def cancelled_are_counted(tokens: list[str]) -> int:
    """You get this if a “!” and the character that it cancels are counted."""
    return sum(len(token) - 2 for token in tokens if token[0] == "<")
