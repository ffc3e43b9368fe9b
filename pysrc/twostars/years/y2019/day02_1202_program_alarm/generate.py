"""A chain of sums and products on the noun, and then the verb is added. It is built backwards."""

from collections.abc import Iterator
from random import Random

from ..intcode.assembler import assemble
from ..intcode.disassembler import transcript
from ..intcode.reading import Program, patched, written
from .meta import META

ADDRESSES = 101  # a noun or a verb is an address too, and has to lie within the program
LEAST = 20_000  # of the chain's first value, so that one more in the noun outweighs any verb


def generate(rng: Random, size: int, rare: bool) -> str:
    noun, verb = rng.randint(20, 99), rng.randint(0, 99)
    value = META.defaults(2)["target"] - verb
    opening = ["[3] = [0] + [0]", "[3] = [1] + [2]"][: 1 + (size > 4)]
    chain: list[str] = []
    for _ in range(size - 3 - len(opening)):
        small = rng.randint(2, 5)
        divides = value % small == 0 and value // small > LEAST
        value = value // small if divides else value - small
        chain.insert(0, f"x = x {'*' if divides else '+'} [c{small}]")
    source = f"""
        {"; ".join(opening)}
        x = [1] * [factor]; x = x + [rest]; {"; ".join(chain)}; [0] = x + [2]; halt
        factor: data {value // noun}; rest: data {value % noun}
        c2: data 2; c3: data 3; c4: data 4; c5: data 5
    """
    return written(assemble(source, ADDRESSES))


def listing(program: Program, part: int) -> Iterator[str]:
    real = META.defaults(1)
    return transcript(patched(program, {1: real["noun"], 2: real["verb"]}))
