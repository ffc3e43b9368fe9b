"""A priority queue for kernels: a binary heap of integer values, the least key first."""

from typing import NamedTuple

from twostars.errors import TooLarge
from twostars.kernel.arrays import I64, Memory
from twostars.kernel.function import kernel


class Heap(NamedTuple):
    """It holds `size[0]` entries, and the least key is `keys[0]`."""

    keys: I64
    values: I64
    size: I64

    @staticmethod
    def empty(memory: Memory, capacity: int) -> "Heap":
        return Heap(memory.zeros(I64, capacity), memory.zeros(I64, capacity), memory.zeros(I64, 1))

    def with_room(self, memory: Memory, spare: int) -> "Heap":
        """This heap if it can take `spare` more entries, or else a larger one in its place."""
        size = self.size[0]
        if size + spare <= len(self.keys):
            return self
        capacity = max(size + spare, 2 * len(self.keys))
        keys = memory.array(I64, self.keys[:size], capacity)
        return Heap(keys, memory.array(I64, self.values[:size], capacity), self.size)


@kernel
def push(heap: Heap, key: int, value: int) -> None:
    keys, values, size = heap
    hole = size[0]
    if hole == len(keys):
        raise TooLarge("The search has more states waiting than its queue can hold.")
    size[0] = hole + 1
    while hole and keys[(hole - 1) // 2] > key:
        parent = (hole - 1) // 2
        keys[hole], values[hole] = keys[parent], values[parent]
        hole = parent
    keys[hole], values[hole] = key, value


@kernel
def pop(heap: Heap) -> tuple[int, int]:
    """Take out the least key and its value. Equal keys come in no particular order."""
    keys, values, size = heap
    last = size[0] - 1
    if last < 0:
        raise IndexError("pop from an empty heap")
    size[0] = last
    key, value = keys[0], values[0]
    hole, child, sinking = 0, 1, keys[last]
    while child < last:
        child += keys[child + 1] < keys[child]
        if keys[child] >= sinking:
            break
        keys[hole], values[hole] = keys[child], values[child]
        hole, child = child, 2 * child + 1
    keys[hole], values[hole] = sinking, values[last]
    return key, value
