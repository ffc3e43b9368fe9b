"""What a kernel can be given: an `int`, an array, or a record, which is a NamedTuple of these."""

from functools import cache
from typing import get_type_hints

from twostars.kernel.arrays import Array


def kind_of(annotation: object) -> type | None:
    """The kind that an annotation stands for, if kernels know it."""
    if annotation is int or annotation is bool:
        return int
    if isinstance(annotation, type) and (
        annotation in Array.__subclasses__() or fields(annotation)
    ):
        return annotation
    return None


@cache
def fields(kind: type) -> dict[str, type]:
    """The kind of each field of a record. Anything else has none."""
    if not hasattr(kind, "_fields"):
        return {}
    hints = get_type_hints(kind)
    known = {name: found for name in kind._fields if (found := kind_of(hints.get(name)))}
    return known if len(known) == len(kind._fields) else {}
