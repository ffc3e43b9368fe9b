"""An attribute that is worked out at its first use."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from twostars import late

T = TypeVar("T")


class lazy(Generic[T]):
    """As `functools.cached_property`, whose own lock a forked child could inherit while held."""

    def __init__(self, compute: Callable[[Any], T]):
        self._compute = compute

    def __get__(self, instance: object, owner: type | None = None) -> T:
        with late.importing():
            value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value
