"""Prime ids, two of them large, at offsets that often exceed the id."""

from collections.abc import Iterator
from random import Random

from twostars.lib.numbers import is_prime
from twostars.making import retry

from .solution import Notes

COMMON = (13, 17, 19, 23, 29, 37, 41)


def generate(rng: Random, size: int, rare: bool) -> str:
    def attempt() -> tuple[int, list[int]]:
        entries = _sharing_factors(rng, size) if rare else _primes(rng, size)
        return rng.randint(1_000_000, 1_009_999) if size > 4 else rng.randint(50, 999), entries

    return _written(*retry(attempt, lambda notes: _is_fair(*notes)))


def _is_fair(earliest: int, entries: list[int]) -> bool:
    first, second, *_ = sorted(-earliest % bus for bus in entries if bus)
    return 0 < first < second and any(offset % bus for offset, bus in enumerate(entries) if bus)


def rarity(notes: Notes) -> str | None:
    ids = list(notes.buses.values())
    if notes.earliest is None:
        return "no timestamp"
    if 0 not in notes.buses or notes.places - 1 not in notes.buses:
        return "a list that starts or ends with x"
    if len(set(ids)) < len(ids):
        return "the same bus twice"
    if any(bus > 10**9 for bus in ids):
        return "a bus id above a billion"
    if not all(map(is_prime, ids)):
        return "a bus id that is not prime"
    if any(notes.earliest % bus == 0 for bus in ids):
        return "a bus that leaves with no wait"
    if not any(offset % bus for offset, bus in notes.buses.items()):
        return "buses that all fit at time 0"
    return None


def shrinks(text: str) -> Iterator[str]:
    *stamp, listed = text.split()
    if not (len(stamp) == 1 and stamp[0].isdigit()):
        return
    earliest = int(stamp[0])
    entries = [int(entry) if entry.isdigit() else 0 for entry in listed.split(",")]
    for place, bus in enumerate(entries):
        lower = [0, *(p for p in (3, 5, 7, 11, 13) if p < bus and p not in entries)] if bus else []
        for other in lower:
            changed = _written(0, [*entries[:place], other, *entries[place + 1 :]])
            yield f"{earliest}\n{changed[2:].strip().strip('x,')}\n"
        if not bus:
            yield _written(earliest, entries[:place] + entries[place + 1 :])
    for sooner in (earliest % 100, earliest // 10, earliest // 2):
        if sooner < earliest:
            yield _written(sooner, entries)


def _primes(rng: Random, size: int) -> list[int]:
    """The list, with 0 for x."""
    if size <= 4:
        ids = rng.sample((3, 5, 7, 11, *COMMON[:4]), size)
    else:
        common = rng.sample(COMMON, min(size - 2, len(COMMON)))
        large = list(filter(is_prime, range(350, 1_000 + 10 * max(0, size - 9))))
        ids = rng.sample(common + rng.sample(large, size - len(common)), size)
    places = size * (rng.randint(2, 4) if size <= 4 else rng.randint(7, 10))
    offsets = [0, *sorted(rng.sample(range(1, places - 1), size - 2)), places - 1]
    buses = dict(zip(offsets, ids))
    return [buses.get(offset, 0) for offset in range(places)]


def _sharing_factors(rng: Random, size: int) -> list[int]:
    """Any ids at all, each put at the next offset that suits one hidden time."""
    time, entries = rng.randrange(10**12), [0] * rng.randint(0, 2)
    for bus in rng.sample(range(4, 8 + 3 * size), size):
        entries += [0] * (-(time + len(entries)) % bus) + [bus]
    return entries


def _written(earliest: int, entries: list[int]) -> str:
    return f"{earliest}\n{','.join(str(bus or 'x') for bus in entries)}\n"
