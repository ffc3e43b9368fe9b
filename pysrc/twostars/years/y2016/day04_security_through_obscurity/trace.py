"""Each name's letters in order of rank; then the names deciphered, until the one that is sought."""

from functools import partial

from twostars.frames import Item, Key, Panel, Trace, cells
from twostars.frames.ledgers import Ledger, Verdict, tally
from twostars.progress import tracked
from twostars.words import brief, clipped

from .solution import Room, checksum, is_real, is_sought, part2, shifted


def trace(rooms: list[Room], part: int) -> Trace:
    if part == 2:
        return _deciphering(rooms)
    columns = ["Name", "Checksum", "Verdict"]
    return tally(rooms, _judge, columns, lambda n: f"The real rooms' sectors add up to {brief(n)}.")


def _judge(room: Room) -> Verdict:
    real = is_real(room)
    caption = f"The name gives {checksum(room.name)}, and the room says {room.checksum}."
    verdict: Item = ("real", "good") if real else ("decoy", "bad")
    row = [clipped(room.name, 18), room.checksum, verdict]
    return Verdict(real * room.sector, caption, row, partial(_ranking, room))


def _ranking(room: Room) -> Panel:
    ranked = sorted(set(room.name) - {"-"}, key=lambda letter: (-room.name.count(letter), letter))
    items: list[Item] = [(a, "good" if a == b else "bad") for a, b in zip(ranked, room.checksum)]
    items += [(letter, "dim") for letter in ranked[5:10]]
    counts = [f"{room.name.count(letter)}×" for letter in ranked[:10]]
    key: Key = {"good": "as in the checksum", "bad": "not so"}
    return cells("The commonest letters", items, indices=counts, key=key)


def _deciphering(rooms: list[Room]) -> Trace:
    answer, ledger = part2(rooms), Ledger("Real rooms", "Name", "Deciphered", "Sector")
    for room in filter(is_real, tracked(rooms)):
        plain = clipped(shifted(room.name, room.sector).replace("-", " "), 40)
        caption = (
            f"Sector {brief(room.sector)} shifts each letter by {room.sector % 26}: “{plain}”."
        )
        yield ledger.step(caption, [(clipped(room.name, 18), "dim"), plain, brief(room.sector)])
        if is_sought(room):
            break
    yield ledger.end(f"The North Pole's objects are in sector {brief(answer)}.", answer)
