"""A hash table for kernels, from integers to integers. Like a dict, it keeps its keys' order."""

from typing import NamedTuple

from twostars.errors import TooLarge
from twostars.kernel.arrays import I64, U32, Memory
from twostars.kernel.function import kernel

_GOLDEN = 0x4F1BBCDCBFA53E0B  # 2**63 divided by the golden ratio, made odd
_MASK = 2**63 - 1


class Table(NamedTuple):
    """Its entries are the first `size[0]` of `keys` and `values`."""

    keys: I64
    values: I64
    size: I64
    slots: U32  # 0, or an entry's place plus 1. At most half are in use.
    shift: int  # turns a hash into a slot

    @staticmethod
    def empty(memory: Memory, capacity: int) -> "Table":
        bits = max(1, 2 * capacity - 1).bit_length()
        keys, values = memory.zeros(I64, capacity), memory.zeros(I64, capacity)
        return Table(keys, values, memory.zeros(I64, 1), memory.zeros(U32, 1 << bits), 63 - bits)

    def with_room(self, memory: Memory, spare: int) -> "Table":
        """This table if it can take `spare` more keys, or else a larger one in its place."""
        needed = self.size[0] + spare
        if needed <= len(self.keys):
            return self
        larger = Table.empty(memory, max(needed, 2 * len(self.keys)))
        _copy(self, larger)
        return larger


@kernel
def find(table: Table, key: int) -> int:
    """The key's place in `keys` and `values`, or -1."""
    return table.slots[_slot(table.slots, table.keys, table.shift, key)] - 1


@kernel
def enter(table: Table, key: int) -> int:
    """The key's place in `keys` and `values`. A new key goes last, with the value 0."""
    keys, values, size, slots, shift = table
    slot = _slot(slots, keys, shift, key)
    if not slots[slot]:
        place = size[0]
        if place == len(keys):
            raise TooLarge("The search has met more states than its table can hold.")
        keys[place], values[place] = key, 0
        slots[slot] = size[0] = place + 1
    return slots[slot] - 1


@kernel
def get(table: Table, key: int, default: int) -> int:
    place = find(table, key)
    return default if place < 0 else table.values[place]


@kernel
def put(table: Table, key: int, value: int) -> None:
    table.values[enter(table, key)] = value


@kernel
def add(table: Table, key: int) -> bool:
    """Enter a key, as into a set, and say whether it is new."""
    size = table.size[0]
    return enter(table, key) == size


@kernel
def clear(table: Table) -> None:
    """Take time for the entries, not for the capacity. Going backwards breaks no key's path."""
    keys, _, size, slots, shift = table
    for place in range(size[0] - 1, -1, -1):
        slots[_slot(slots, keys, shift, keys[place])] = 0
    size[0] = 0


@kernel
def _slot(slots: U32, keys: I64, shift: int, key: int) -> int:
    """The slot that has the key, or the free one where it belongs."""
    slot = ((key ^ key >> 32) * _GOLDEN & _MASK) >> (shift & 63)
    while slots[slot] and keys[slots[slot] - 1] != key:
        slot = (slot + 1) & len(slots) - 1
    return slot


@kernel
def _copy(table: Table, target: Table) -> None:
    for place in range(table.size[0]):
        put(target, table.keys[place], table.values[place])
