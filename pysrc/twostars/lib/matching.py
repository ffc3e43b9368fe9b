"""Gives each name a slot of its own, from among its options. There may be slots to spare.

Crossing out the slots of names with one option left finds an assignment that is unique, but when
it stalls it cannot tell none from several, nor say which names are settled all the same.
"""

from collections.abc import Collection, Mapping
from typing import TypeVar

Name = TypeVar("Name")
Slot = TypeVar("Slot")


def assignment(options: Mapping[Name, Collection[Slot]]) -> dict[Name, Slot] | None:
    """One way to give every name a slot, or None if there is no way."""
    slots: dict[Name, Slot] = {}
    owners: dict[Slot, Name] = {}
    for name in sorted(options, key=lambda name: len(options[name])):
        if not _make_room(name, options, slots, owners):
            return None
    return {name: slots[name] for name in options}


def viable(options: Mapping[Name, Collection[Slot]]) -> dict[Name, list[Slot]] | None:
    """For each name, the options that it takes in some assignment; None if there is none.

    The assignment is unique exactly when every list has one slot.
    """
    slots = assignment(options)
    if slots is None:
        return None
    spare = len(slots)  # stands for the owner of every slot that is free
    owners = {slot: number for number, slot in enumerate(slots.values())}
    # Bit b of ousts[a]: name a can move, by a chain of moves that ends in the slot of name b.
    ousts = [sum({1 << owners.get(slot, spare) for slot in options[name]}) for name in slots]
    for via in range(spare):
        bit, onward = 1 << via, ousts[via]
        ousts = [reach | onward if reach & bit else reach for reach in ousts]
    # A name can take a slot whose owner can move on to a free slot, or to the one just left.
    return {
        name: [s for s in options[name] if s not in owners or ousts[owners[s]] & ends]
        for number, name in enumerate(slots)
        for ends in [1 << number | 1 << spare]
    }


def _make_room(
    newcomer: Name,
    options: Mapping[Name, Collection[Slot]],
    slots: dict[Name, Slot],
    owners: dict[Slot, Name],
) -> bool:
    """Find the shortest chain of moves that ends in a free slot, and make those moves."""
    wanted_by: dict[Slot, Name] = {}
    queue = [newcomer]
    for name in queue:
        for slot in options[name]:
            if slot in wanted_by:
                continue
            wanted_by[slot] = name
            if slot in owners:
                queue.append(owners[slot])
                continue
            while (mover := wanted_by[slot]) != newcomer:
                owners[slot] = mover
                slots[mover], slot = slot, slots[mover]
            owners[slot], slots[newcomer] = newcomer, slot
            return True
    return False
