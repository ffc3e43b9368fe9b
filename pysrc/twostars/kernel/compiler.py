"""Turns a kernel, and the kernels that it calls, into one WebAssembly module."""

import ast
import linecache
from types import FunctionType
from typing import NamedTuple

from twostars.kernel import binary
from twostars.kernel.arithmetic import ANY
from twostars.kernel.arrays import Array
from twostars.kernel.expressions import ArraySlots, KernelError, Signature
from twostars.kernel.function import Kernel
from twostars.kernel.statements import Statements, assigned


class Program(NamedTuple):
    wasm: bytes
    signature: Signature


def compile_kernel(entry: Kernel) -> Program:
    bodies: list[binary.Body] = []
    signatures: dict[Kernel, Signature | None] = {}  # None while it is being compiled

    def link(callee: object) -> Signature | None:
        if not isinstance(callee, Kernel):
            return None
        if callee not in signatures:
            signatures[callee] = None
            source = callee.source
            code = Statements(source.__code__.co_filename, source.__globals__, link)
            parameters, body = _function(code, _definition(source))
            bodies.append(body)
            signatures[callee] = Signature(len(bodies) - 1, parameters, body.results)
        return signatures[callee]

    signature = link(entry)
    assert signature
    return Program(binary.module(bodies), signature)


def _definition(function: FunctionType) -> ast.FunctionDef:
    filename, first = function.__code__.co_filename, function.__code__.co_firstlineno
    lines = linecache.getlines(filename, function.__globals__)[first - 1 :]
    if lines and not lines[0][0].isspace():
        last = max(line or first for _, _, line in function.__code__.co_lines()) - first
        while last + 1 < len(lines) and lines[last + 1][0] in " \t\r\n#":
            last += 1  # closing brackets, and lines with no code of their own
        node = ast.parse("\n" * (first - 1) + "".join(lines[: last + 1])).body[0]
        if isinstance(node, ast.FunctionDef):
            return node
    raise KernelError("A kernel must be a `def` at the top level of a file.", filename, first)


def _function(
    code: Statements, node: ast.FunctionDef
) -> tuple[list[type[Array] | None], binary.Body]:
    given = node.args
    if given.vararg or given.kwarg or given.kwonlyargs or given.defaults:
        raise code.refuse(node, "must have plain positional parameters")
    kinds = [_parameter(code, parameter) for parameter in given.posonlyargs + given.args]
    types = [t for kind in kinds for t in ([binary.I32, binary.I64] if kind else [binary.I64])]
    for name in assigned(node):
        if name not in code.variables and name not in code.arrays:
            code.variables[name] = code.slot()
    code.results = _results(code, node)
    if code.block(node.body) and code.results:
        raise code.refuse(node.body[-1], "may end the kernel without a value to return")
    if code.results:
        code.emit("unreachable")
    machine_code = binary.assemble(code.tokens)
    return kinds, binary.Body(types, code.results, code.slots - len(types), machine_code)


def _parameter(code: Statements, parameter: ast.arg) -> type[Array] | None:
    """An integer takes one slot. An array takes two: its address and its length."""
    match parameter.annotation:
        case ast.Name("int" | "bool"):
            code.variables[parameter.arg], code.known[parameter.arg] = code.slot(), ANY
            return None
        case ast.Name(name):
            for kind in Array.__subclasses__():
                if code.scope.get(name) is kind:
                    code.arrays[parameter.arg] = ArraySlots(kind, code.slot(), code.slot())
                    return kind
    raise code.refuse(parameter, "must be annotated as int or as an array")


def _results(code: Statements, node: ast.FunctionDef) -> int:
    match node.returns:
        case ast.Constant(None):
            return 0
        case ast.Name("int" | "bool"):
            return 1
        case ast.Subscript(ast.Name("tuple"), ast.Tuple([_, _, *_] as items)) if all(
            isinstance(item, ast.Name) and item.id in ("int", "bool") for item in items
        ):
            return len(items)
    raise code.refuse(node, "must be annotated to return None, int or a tuple of ints")
