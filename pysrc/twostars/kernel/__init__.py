"""Compiles marked Python loops to WebAssembly. docs/kernels.md describes the subset."""

from twostars.kernel.arrays import I32, I64, U8, U16, U32, Memory
from twostars.kernel.bits import rotate
from twostars.kernel.function import kernel

__all__ = ["I32", "I64", "U8", "U16", "U32", "Memory", "kernel", "rotate"]
