"""Rooms named from a few words, a third of them decoys, and one for the North Pole's objects."""

from itertools import pairwise
from random import Random
from string import ascii_lowercase

from twostars.making import lines, retry

from .solution import Room, checksum, is_real, is_sought, shifted

WORDS = (
    ("frozen", "spare", "secret", "gilded", "wobbly", "experimental"),
    ("carrot", "ribbon", "marzipan", "tulip", "jellyfish", "bonnet"),
    ("archive", "workshop", "delivery", "polishing", "inspection", "cupboard"),
)


def generate(rng: Random, size: int, rare: bool) -> str:
    rooms = [_room(rng, "northpole-object-storage")]
    for _ in range(size - 1):
        room = _room(rng, "-".join(map(rng.choice, WORDS[rng.randrange(2) :])))
        rooms.append(_decoy(rng, room, rare) if rng.random() < 0.35 else room)
    rng.shuffle(rooms)
    return lines(f"{name}-{sector}[{given}]" for name, sector, given in rooms)


def _room(rng: Random, plain: str) -> Room:
    sector = retry(lambda: rng.randint(100, 999), lambda sector: sector % 26)
    name = shifted(plain, -sector)
    return Room(name, sector, checksum(name))


def _decoy(rng: Random, room: Room, rare: bool) -> Room:
    if rare:
        return room._replace(checksum=checksum(room.name.replace(room.checksum[-1], "")))
    letters = rng.choice([room.checksum, ascii_lowercase])
    return retry(
        lambda: room._replace(checksum="".join(rng.sample(letters, 5))),
        lambda decoy: not _is_ranked(decoy),
    )


def _is_ranked(room: Room) -> bool:
    """Whether the checksum is in order and has the right counts, whichever letters it names."""
    ranks = [(-room.name.count(letter), letter) for letter in room.checksum]
    counts = [-room.name.count(letter) for letter in checksum(room.name)]
    return [count for count, _ in ranks] == counts and all(a < b for a, b in pairwise(ranks))


def rarity(rooms: list[Room]) -> str | None:
    if [is_real(room) for room in rooms if is_sought(room)] != [True]:
        return "no single room for the North Pole's objects"
    if not all(100 <= room.sector <= 999 for room in rooms):
        return "a sector ID that has not three digits"
    close = any(_is_ranked(room) and not is_real(room) for room in rooms)
    return "a decoy whose checksum only passes over a tied letter" if close else None
