"""The few corners of WebAssembly's binary format that kernels need."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

I32, I64, V128, VOID = b"\x7f", b"\x7e", b"\x7b", b"\x40"  # value and block types

# fmt: off
_OPCODES = {
    "unreachable": 0x00, "block": 0x02, "loop": 0x03, "if": 0x04, "else": 0x05, "end": 0x0B,
    "br": 0x0C, "br_if": 0x0D, "return": 0x0F, "call": 0x10, "drop": 0x1A, "select": 0x1B,
    "get": 0x20, "set": 0x21, "tee": 0x22, "global.get": 0x23, "global.set": 0x24,
    "load": 0x29, "load8_u": 0x31, "load16_u": 0x33, "load32_s": 0x34, "load32_u": 0x35,
    "store": 0x37, "store8": 0x3C, "store16": 0x3D, "store32": 0x3E,
    "i32.const": 0x41, "i32.eqz": 0x45, "i32.ne": 0x47, "i32.lt_s": 0x48, "i32.add": 0x6A,
    "i32.and": 0x71, "i32.or": 0x72, "i32.shl": 0x74, "i32.rotl": 0x77, "i32.wrap": 0xA7,
    "vector": 0xFD,  # a prefix: see vectors.py
    # The rest work on 64-bit integers.
    "const": 0x42, "eqz": 0x50, "eq": 0x51, "ne": 0x52, "lt_s": 0x53, "gt_s": 0x55, "gt_u": 0x56,
    "le_s": 0x57, "ge_s": 0x59, "ge_u": 0x5A, "clz": 0x79, "popcnt": 0x7B,
    "add": 0x7C, "sub": 0x7D, "mul": 0x7E, "div_s": 0x7F, "div_u": 0x80, "rem_s": 0x81,
    "rem_u": 0x82, "and": 0x83, "or": 0x84, "xor": 0x85, "shl": 0x86, "shr_s": 0x87,
    "extend_u": 0xAD,
}
# fmt: on

Token = str | int | bytes


class Body(NamedTuple):
    """A compiled function."""

    parameters: Sequence[bytes]
    results: int
    locals: Sequence[bytes]  # after the parameters
    code: bytes


def assemble(tokens: Iterable[Token]) -> bytes:
    """A name is an opcode, a number is an immediate, and bytes are themselves."""
    code = bytearray()
    for token in tokens:
        if isinstance(token, str):
            code.append(_OPCODES[token])
        elif isinstance(token, int) and 0 <= token < 64:
            code.append(token)
        else:
            code += _leb128(token) if isinstance(token, int) else token
    return bytes(code)


def module(bodies: Sequence[Body]) -> bytes:
    """Imports `host.memory`; exports the first function as `run`, and the global `status`."""
    types = [b"\x60" + _vector(b.parameters) + _vector([I64] * b.results) for b in bodies]
    code = [_sized(_runs(b.locals) + b.code + b"\x0b") for b in bodies]
    exports = [_sized(b"run") + b"\0\0", _sized(b"status") + b"\x03\0"]
    sections = {
        1: types,
        2: [_sized(b"host") + _sized(b"memory") + b"\x02\0\0"],
        3: [_leb128(index) for index in range(len(bodies))],
        6: [I32 + b"\x01" + assemble(["i32.const", 0, "end"])],
        7: exports,
        10: code,
    }
    return b"\0asm\x01\0\0\0" + b"".join(
        bytes([number]) + _sized(_vector(entries)) for number, entries in sections.items()
    )


def _leb128(value: int) -> bytes:
    """The signed form, which for a count or an index is a valid unsigned one too."""
    encoded = bytearray()
    while not -64 <= value < 64:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    encoded.append(value & 0x7F)
    return bytes(encoded)


def _runs(types: Sequence[bytes]) -> bytes:
    return _vector([_leb128(len(list(run))) + kind for kind, run in groupby(types)])


def _sized(content: bytes) -> bytes:
    return _leb128(len(content)) + content


def _vector(items: Sequence[bytes]) -> bytes:
    return _leb128(len(items)) + b"".join(items)
