"""A limit is declared once, in meta.py, and gives its check, its error and its line in `list`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from twostars.errors import TooLarge
from twostars.progress import counted

T = TypeVar("T")


class Limit(NamedTuple):
    most: int
    says: str  # a sentence with {} for the number, ending in its unit: "There are at most {} cups."

    def __str__(self) -> str:
        return self.says.format(f"{self.most:,}")

    def check(self, amount: int) -> None:
        """Refuse an amount past the limit."""
        if amount > self.most:
            found = f"{amount:,}" if amount < 10**24 else "so many"
            raise TooLarge(f"{str(self).removesuffix('.')}, not {found}.")

    def error(self) -> TooLarge:
        """For a loop that has run into the limit, and cannot tell how much more it needs."""
        return TooLarge(f"{self} This input needs more.")

    def over(self, items: Iterable[T]) -> Iterator[T]:
        """The items of a loop that might not end, with progress counted toward the limit."""
        source = iter(items)
        yield from counted(source, self.most)
        for _ in source:
            raise self.error()
