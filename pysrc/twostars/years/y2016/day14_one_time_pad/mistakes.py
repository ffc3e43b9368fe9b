from twostars.spec import mistake

from .solution import batches, confirmations, part1


@mistake(part=1)
def stops_at_the_last_confirmation(salt: str, *, keys: int, stretch: int) -> int:
    """You get this if keys are counted as they are confirmed, which is not their order."""
    confirmed: dict[int, None] = {}
    for hashes, new in batches(salt, stretch):
        confirmed |= dict.fromkeys(key.at for key in confirmations(hashes, new))
        if len(confirmed) >= keys:
            break
    return list(confirmed)[keys - 1]


@mistake(part=1)
def newline_in_the_salt(salt: str, *, keys: int, stretch: int) -> int:
    """You get this if the file's final newline is left on the salt, and is hashed with it."""
    return part1(salt + "\n", keys=keys, stretch=stretch)
