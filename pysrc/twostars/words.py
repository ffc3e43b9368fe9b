"""Wording that captions and messages share."""


def plural(count: int, one: str, many: str = "") -> str:
    """The count with its noun: 1 bag, 1,024 bags."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
