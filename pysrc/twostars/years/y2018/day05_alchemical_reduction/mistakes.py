from string import ascii_lowercase

from twostars.spec import mistake

from .solution import react


@mistake(part=1)
def same_case_reacts(polymer: bytes) -> int:
    """You get this if two equal letters react whatever their case. Their cases must differ."""
    stack = [0]
    for unit in polymer.lower():
        if unit == stack[-1]:
            stack.pop()
        else:
            stack.append(unit)
    return len(stack) - 1


@mistake(part=2)
def one_case_removed(polymer: bytes) -> int:
    """You get this if only the small letter of a type is taken out, and its capital stays."""
    return min(len(react(polymer.replace(letter.encode(), b""))) for letter in ascii_lowercase)
