from twostars.spec import mistake

from .solution import Keys, loop_size, part1


@mistake(part=1)
def own_loop_size(keys: Keys, *, subject: int, modulus: int) -> int:
    """You get this if the first key is transformed with its own loop size."""
    return pow(keys[0], loop_size(keys[0], subject, modulus), modulus)


@mistake(part=1)
def one_loop_too_many(keys: Keys, *, subject: int, modulus: int) -> int:
    """You get this if the first key's loop size comes out one too high."""
    return part1(keys, subject=subject, modulus=modulus) * keys[1] % modulus
