"""Bounded retries, names, numbers and the text itself."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from itertools import pairwise
from random import Random
from string import ascii_lowercase
from typing import TypeVar

from twostars.errors import NoAnswer, TooLarge

T = TypeVar("T")


def lines(rows: Iterable[object]) -> str:
    """One to a line, with the final newline that the site gives."""
    return "".join(f"{row}\n" for row in rows)


def retry(make: Callable[[], T], fit: Callable[[T], object], tries: int = 1_000) -> T:
    """The first thing made that is fit. One for which `fit` finds no answer is not."""
    for _ in range(tries):
        with suppress(NoAnswer):
            if fit(made := make()):
                return made
    raise TooLarge(f"No input of this size turned up in {tries:,} tries. Try another size or seed.")


def names(
    rng: Random,
    count: int,
    length: int,
    alphabet: str = ascii_lowercase,
    *,
    but: Collection[str] = (),
) -> list[str]:
    """Different names of one length, which is raised if it has too few, `but` none of these."""
    while len(alphabet) ** length < count + len(but):
        length += 1
    found: dict[str, None] = {}
    while len(found) < count:
        if (name := "".join(rng.choices(alphabet, k=length))) not in but:
            found[name] = None
    return list(found)


def partition(rng: Random, total: int, count: int) -> list[int]:
    """So many positive numbers that add up to a total."""
    cuts = sorted(rng.sample(range(1, total), count - 1))
    return [high - low for low, high in pairwise([0, *cuts, total])]
