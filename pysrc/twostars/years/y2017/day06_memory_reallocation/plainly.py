"""The cycles in plain Python, for the ways that keep every state."""

from collections.abc import Iterator

from twostars.lib.cycles import orbit

State = tuple[int, ...]


def states(banks: list[int]) -> Iterator[State]:
    return orbit(tuple(banks), lambda state: emptied(state, state.index(max(state))))


def emptied(state: State, source: int, skip: int = 1) -> State:
    """With one bank's blocks dealt out, from `skip` banks further on."""
    each, extra = divmod(state[source], len(state))
    banks = [count + each for count in state]
    banks[source] = each
    for step in range(extra):
        banks[(source + skip + step) % len(banks)] += 1
    return tuple(banks)
