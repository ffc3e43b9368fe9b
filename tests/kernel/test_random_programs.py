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
HEADER = "from twostars.kernel import I32, I64, U8, kernel\n"
ERRORS = (IndexError, OverflowError, ZeroDivisionError, ValueError)


def within_64_bits(value):
    if not -(2**63) <= value < 2**63:
        raise OverflowError
    return value


class Bounded(ast.NodeTransformer):
    """Python as the reference, but raising where a value leaves 64 bits."""

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.LShift):  # the count may be too large to try
            node.right = ast.Call(ast.Name("min", ast.Load()), [node.right, ast.Constant(64)], [])
        return ast.Call(ast.Name("within_64_bits", ast.Load()), [node], [])

    def visit_UnaryOp(self, node):
        return ast.Call(ast.Name("within_64_bits", ast.Load()), [self.generic_visit(node)], [])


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
            ["a", "b", "c", "len(u)", f"({rng.randint(-9, 9)})"] * 3 + ["edge"]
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
    )


def element(rng, index):
    return f"{rng.choice('uvw')}[{index if rng.random() < 0.1 else f'{index} % 8 - 4'}]"


def statements(rng, depth, in_loop):
    lines = []
    for _ in range(rng.randint(1, 3)):
        x, y, name = expression(rng, 2), expression(rng, 2), rng.choice("abc")
        choice = rng.randrange(9 if depth else 4)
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
        else:
            step = rng.choice([1, 2, -1, -3])
            lines += [f"for {name} in range({x} % 7 - 3, {y} % 9 - 4, {step}):", *body]
    return lines


@pytest.mark.parametrize("seed", range(12))
def test_random_programs(seed, tmp_path):
    rng, answered = Random(seed), 0
    for _ in range(25):
        source = "@kernel\ndef g(x: int, u: U8) -> int:\n    u[0] ^= 1\n    return x // 3 + u[0]\n"
        source += "@kernel\ndef f(a: int, b: int, c: int, u: U8, v: I32, w: I64)"
        source += " -> tuple[int, int, int]:\n"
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
            ]
            with Memory() as memory:
                tables = [memory.array(kind, items) for kind, items in zip((U8, I32, I64), plain)]
                expected = outcome(reference, *numbers, *plain)
                assert outcome(compiled, *numbers, *tables) == expected, (source, numbers)
                assert [table[:] for table in tables] == plain
            answered += isinstance(expected, tuple)
    assert answered > 30


@pytest.mark.parametrize("step", [5, -5])
def test_a_range_at_the_edge_of_64_bits_ends(step, tmp_path):
    source = "@kernel\ndef f(a: int, b: int) -> int:\n    n = 0\n"
    source += f"    for _ in range(a, b, {step}):\n        n += 1\n    return n\n"
    compiled, _ = both(source, tmp_path)
    stop = 2**63 - 1 if step > 0 else -(2**63)
    assert compiled(stop - step - step // 5, stop) == 2
