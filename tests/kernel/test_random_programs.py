"""Compiled kernels against Python itself, on random programs and edge values."""

import ast
import importlib.util
from array import array
from itertools import product
from random import Random

import pytest

from twostars.kernel import I32, I64, U8, Memory

EDGES = [0, 1, -1, 2, -2, 3, 7, -7, 63, 64, 65, 255, 256, 2**31 - 1, 2**31, -(2**31), 2**32]
EDGES += [3037000500, -3037000500, 2**62, 2**63 - 1, -(2**63) + 1, -(2**63)]
OPERATORS = ["+", "-", "*", "//", "%", "<<", ">>", "&", "|", "^"]
MASKS = [255, 2**32 - 1, 2**63 - 1, 0x5555]
HEADER = """\
from typing import NamedTuple
from twostars.kernel import I32, I64, U8, kernel, rotate
FEW, STEPS, LETTERS = (3, -1, 0, 7), ((0, 1), (1, 0), (0, -1), (-1, 9)), b"#.^v"
WIDE = (-(2**63), 5, 2**63 - 1, -1, 2**40)
MANY = tuple(n * n % 1000 - 300 for n in range(50))
class Inner(NamedTuple):
    v: I32
    n: int
class Outer(NamedTuple):
    m: int
    inner: Inner
    u: U8
"""
ERRORS = (IndexError, OverflowError, ZeroDivisionError, ValueError)
MODULAR = (ast.Add, ast.Sub, ast.Mult, ast.BitAnd, ast.BitOr, ast.BitXor)


def within_64_bits(value):
    if not -(2**63) <= value < 2**63:
        raise OverflowError
    return value


def mask(node):
    positive = isinstance(node, ast.Constant) and isinstance(node.value, int)
    return node.value if positive and node.value < 2**63 else 0


def called(name, *arguments):
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class Bounded(ast.NodeTransformer):
    """Python as the reference, but raising where a value leaves 64 bits and is not masked."""

    def visit_BinOp(self, node):
        if (isinstance(node.op, ast.BitAnd) and (mask(node.left) or mask(node.right))) or (
            isinstance(node.op, ast.Mod) and mask(node.right).bit_count() == 1
        ):
            return ast.BinOp(self.masked(node.left), node.op, self.masked(node.right))
        right = (
            self.count(node.right) if isinstance(node.op, ast.LShift) else self.visit(node.right)
        )
        return called("within_64_bits", ast.BinOp(self.visit(node.left), node.op, right))

    def visit_UnaryOp(self, node):
        return called("within_64_bits", self.generic_visit(node))

    def visit_Call(self, node):
        if getattr(node.func, "id", "") == "rotate":
            return called("rotate", self.masked(node.args[0]), *map(self.visit, node.args[1:]))
        return self.generic_visit(node)

    def visit_Module(self, node):
        body = [self.visit(n) if isinstance(n, ast.FunctionDef) else n for n in node.body]
        return ast.Module(body, [])

    def count(self, node):  # a shift's count may be too large to try
        return called("min", self.visit(node), ast.Constant(64))

    def masked(self, node):
        match node:
            case ast.BinOp(left, op, right) if isinstance(op, MODULAR):
                return ast.BinOp(self.masked(left), op, self.masked(right))
            case ast.BinOp(left, ast.LShift() as op, right):
                return ast.BinOp(self.masked(left), op, self.count(right))
            case ast.UnaryOp(ast.USub() | ast.Invert() as op, operand):
                return ast.UnaryOp(op, self.masked(operand))
        return self.visit(node)


def both(source, folder):
    """The function `f`, as a kernel and as the reference."""
    path = folder / f"program{len(list(folder.iterdir()))}.py"
    path.write_text(HEADER + source)
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    scope = {"within_64_bits": within_64_bits, "abs": lambda x: within_64_bits(abs(x))}
    tree = Bounded().visit(ast.parse(HEADER + source.replace("@kernel\n", "")))
    exec(compile(ast.fix_missing_locations(tree), "reference", "exec"), scope)
    return module.f, scope["f"]


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except ERRORS as error:
        return type(error)


@pytest.mark.parametrize(
    "expression",
    [f"a {op} b" for op in OPERATORS]
    + [f"(a & 0xFFFFFFFF) {op} (b & 63)" for op in OPERATORS]
    + [f"a {op} {constant}" for op in OPERATORS for constant in (8, 10, -1)]
    + [f"(a {op} b) & {MASKS[2]}" for op in ("+", "-", "*", "<<")]
    + ["255 & ~(a * b ^ -a)", "a * b % 4294967296", "(a * b >> 8) & 255", "a * b % 1000"]
    + [f"a * {2**64 - 59} & 65535", *(f"rotate(a, b, {bits})" for bits in (1, 5, 32, 63))]
    + ["WIDE[a] ^ b", "MANY[a % 101 - 50]", "STEPS[a][b]", "LETTERS[a] == ord('^')", "a in WIDE"]
    + ["-a", "~a", "abs(a)", "a.bit_count()", "a.bit_length()", "a or b", "a and b", "not a"],
)
def test_an_operator_on_every_pair_of_edge_values(expression, tmp_path):
    source = f"@kernel\ndef f(a: int, b: int, t: U8) -> int:\n    return {expression}\n"
    compiled, reference = both(source, tmp_path)
    with Memory() as memory:
        table = memory.zeros(U8, 1)
        for a, b in product(EDGES, EDGES):
            assert outcome(compiled, a, b, table) == outcome(reference, a, b, None), (a, b)


def expression(rng, depth):
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(
            ["a", "b", "c", "len(u)", f"({rng.randint(-9, 9)})"] * 3 + ["edge", "r.m", "r.inner.n"]
        ).replace("edge", f"({rng.choice(EDGES)})")
    x, y, z = (expression(rng, depth - 1) for _ in range(3))
    compare = rng.choice(["<", "<=", "==", "!=", ">", ">="])
    return rng.choice(
        [f"({x} {op} {y})" for op in ("+", "-", "*", "&", "|", "^", "and", "or", compare)]
        + [f"({x} {rng.choice(OPERATORS)} {y})", f"({x} {rng.choice(['<<', '>>'])} ({y} & 15))"]
        + [f"({x} {rng.choice(['//', '%'])} ({y} or 3))", f"({x} {compare} {y} <= {z})"]
        + [f"({x} if {y} else {z})", f"({x} {rng.choice(['in', 'not in'])} ({y}, {z}))"]
        + [f"min({x}, {y}, {z})", f"max({x}, {y})", f"abs({x})", f"(-{x})", f"(~{x})"]
        + [f"(not ({x} and {y} or {z}))", f"g({x}, u)", element(rng, x), f"({x} % 8)"]
        + [f"(({x} * {y} {rng.choice('+-^')} {z}) & {rng.choice(MASKS)})", f"({x} in FEW)"]
        + [f"rotate({x}, {y}, {rng.choice([7, 32])})", f"h(r.inner, {x} % 4)"]
        + [f"{rng.choice(['FEW', 'MANY', 'WIDE'])}[{x} % 9 - 4]", f"STEPS[{x} % 4][{y} % 2]"]
    )


def element(rng, index):
    table = rng.choice(["u", "v", "w", "r.u", "r.inner.v"])
    return f"{table}[{index if rng.random() < 0.1 else f'{index} % 8 - 4'}]"


def statements(rng, depth, in_loop):
    lines = []
    for _ in range(rng.randint(1, 3)):
        x, y, name = expression(rng, 2), expression(rng, 2), rng.choice("abc")
        choice = rng.randrange(-1, 11 if depth else 4)
        if choice < 0:
            moves = [f"b, c = STEPS[{x} % 4]", "a, (v, b), _ = r", "v, v2 = v2, v", "r, s = s, r"]
            lines.append(rng.choice(moves))
            continue
        if choice < 4:
            stored = y if rng.random() < 0.2 else f"{y} & 255"
            plain = [f"{name} = {x}", f"a, b = {x}, {y}", f"{element(rng, x)} = {stored}"]
            lines.append([*plain, f"{name} = {x}; v[{y} & 3] ^= {name} % 100"][choice])
            continue
        looping = choice >= 6
        body = ["    " + line for line in statements(rng, depth - 1, in_loop or looping)]
        if choice == 4:
            other = ["    " + line for line in statements(rng, depth - 1, in_loop)]
            lines += [f"if {x}:", *body, "else:", *other]
        elif choice == 5:
            leave = rng.choice(["break", "continue"] if in_loop else ["return c, b, a"])
            lines += [f"if {x}:", *body, f"    {leave}"]
        elif choice == 6:
            fuel = f"n{depth}"
            lines += [
                f"{fuel} = 0",
                f"while {fuel} < 4 and {x}:",
                f"    {fuel} = {fuel} + 1",
                *body,
            ]
        elif choice > 8:
            loops = [f"{name} in ({x}, {y}, 5)", f"{name} in FEW", "a, b in STEPS"]
            loops += ["c, (a, b) in enumerate(STEPS)", f"{name} in STEPS[{x} % 4]"]
            lines += [f"for {rng.choice(loops)}:", *body]
        else:
            step = rng.choice([1, 2, -1, -3])
            lines += [f"for {name} in range({x} % 7 - 3, {y} % 9 - 4, {step}):", *body]
    return lines


OPENING = """\
@kernel
def g(x: int, u: U8) -> int:
    u[0] ^= 1
    return x // 3 + u[0]
@kernel
def h(inner: Inner, x: int) -> int:
    inner.v[x] ^= x
    return h(inner, x - 1) + inner.v[x] if x else inner.n
@kernel
def f(a: int, b: int, c: int, u: U8, v: I32, w: I64, r: Outer, s: Outer) -> tuple[int, int, int]:
    v2 = s.inner.v
"""


def arguments(function, numbers, u, v, w, other):
    scope = getattr(function, "source", function).__globals__
    outer, inner = scope["Outer"], scope["Inner"]
    return *numbers, u, v, w, outer(4, inner(v, -6), u), outer(-2, inner(other, 11), u)


@pytest.mark.parametrize("seed", range(12))
def test_random_programs(seed, tmp_path):
    rng, answered = Random(seed), 0
    for _ in range(16):
        source = OPENING
        source += "".join(
            f"    {line}\n" for line in [*statements(rng, 3, False), "return a, b, c"]
        )
        compiled, reference = both(source, tmp_path)
        for _ in range(6):
            numbers = [rng.choice(EDGES if rng.random() < 0.3 else range(-20, 20)) for _ in "abc"]
            plain = [
                array("B", rng.choices(range(256), k=4)),
                array("i", rng.choices([-(2**31), -5, 0, 3, 2**31 - 1], k=4)),
                array("q", rng.choices(EDGES, k=4)),
                array("i", [1, 2, 3, 4]),
            ]
            with Memory() as memory:
                tables = [
                    memory.array(kind, items) for kind, items in zip((U8, I32, I64, I32), plain)
                ]
                expected = outcome(reference, *arguments(reference, numbers, *plain))
                found = outcome(compiled, *arguments(compiled, numbers, *tables))
                assert found == expected, (source, numbers)
                assert [table[:] for table in tables] == plain
            answered += isinstance(expected, tuple)
    assert answered > 15


@pytest.mark.parametrize("step", [5, -5])
def test_a_range_at_the_edge_of_64_bits_ends(step, tmp_path):
    source = "@kernel\ndef f(a: int, b: int) -> int:\n    n = 0\n"
    source += f"    for _ in range(a, b, {step}):\n        n += 1\n    return n\n"
    compiled, _ = both(source, tmp_path)
    stop = 2**63 - 1 if step > 0 else -(2**63)
    assert compiled(stop - step - step // 5, stop) == 2
