"""Reads and writes the items of arrays, and reads those of constant tuples."""

from collections.abc import Sequence
from typing import NamedTuple

from twostars.kernel.arithmetic import Span, fits, wrapped
from twostars.kernel.arrays import Array
from twostars.kernel.binary import I64, VOID, Token
from twostars.kernel.variables import Variables


class ArraySlots(NamedTuple):
    kind: type[Array]
    base: int
    length: int


class Indexing(Variables):
    def checked_index(self, span: Span, *length: Token) -> int:
        """Move an index from the stack into a local. A negative one counts from the end."""
        index = self.stash()
        outside = "get", index, *length, "ge_u"
        if span[0] < 0:
            self.emit(*outside, "if", VOID, "get", index, *length, "add", "set", index)
        self.fail_if(IndexError, *outside)
        if span[0] < 0:
            self.emit("end")
        return index

    def _locate(self, array: ArraySlots, index: int) -> None:
        self.emit("get", index, "i32.wrap", "i32.const", array.kind.width.bit_length() - 1)
        self.emit("i32.shl", "get", array.base, "i32.add")

    def load(self, array: ArraySlots, index: int) -> Span:
        self._locate(array, index)
        self.emit(array.kind.load, 0, 0)
        return array.kind.span

    def store(self, array: ArraySlots, index: int, value: int, span: Span) -> None:
        low, high = array.kind.span
        if not fits(span, (low, high)):
            self.emit("get", value, "const", low, "sub", "const", high - low, "gt_u")
            self.fail_if(OverflowError)
        self._locate(array, index)
        self.emit("get", value, array.kind.store, 0, 0)

    def pick(self, items: Sequence[int], index: int) -> Span:
        """One of some constants. They are packed into 64-bit words, so that few need no branch."""
        low, high = min(items), max(items)
        bits = next(size for size in (1, 2, 4, 8, 16, 32, 64) if high - low < 1 << size)
        words = [0] * -(-len(items) * bits // 64)
        for place, item in enumerate(items):
            words[place * bits // 64] |= item - low << place * bits % 64
        self.emit("get", index, "const", bits, "mul")
        offset = self.stash()
        self._word(words, 0, len(words), offset)
        self.emit("get", offset, "shr_s", "const", wrapped((1 << bits) - 1), "and")
        self.emit("const", low, "add")
        return low, high

    def _word(self, words: list[int], start: int, stop: int, offset: int) -> None:
        """Find by halving the word that holds the bit at `offset`."""
        middle = (start + stop) // 2
        if middle == start:
            self.emit("const", wrapped(words[start]))
            return
        self.emit("get", offset, "const", 64 * middle, "lt_s", "if", I64)
        self._word(words, start, middle, offset)
        self.emit("else")
        self._word(words, middle, stop, offset)
        self.emit("end")
