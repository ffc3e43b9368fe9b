"""Turns a kernel, and the kernels that it calls, into one WebAssembly module."""

import ast
import linecache
from types import FunctionType

from twostars.kernel import binary
from twostars.kernel.arithmetic import ANY, Failure
from twostars.kernel.expressions import Signature
from twostars.kernel.kinds import kind_of
from twostars.kernel.routine import Program, Routine
from twostars.kernel.statements import Statements
from twostars.kernel.variables import KernelError


def compile_kernel(entry: Routine) -> Program:
    signatures: dict[Routine, Signature] = {}
    bodies: dict[Routine, binary.Body] = {}
    faults: dict[Failure, int] = {}

    def link(routine: Routine) -> Signature:
        if routine not in signatures:
            code, node = Statements(routine.source, faults, link), _definition(routine.source)
            code.results = _results(code, node)
            signatures[routine] = Signature(len(signatures), _parameters(code, node), code.results)
            bodies[routine] = _body(code, node)
        return signatures[routine]

    parameters = link(entry).parameters
    wasm = binary.module([bodies[routine] for routine in signatures])
    return Program(wasm, parameters, list(faults))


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


def _body(code: Statements, node: ast.FunctionDef) -> binary.Body:
    given = len(code.locals)
    if code.block(node.body) and code.results:
        raise code.refuse(node.body[-1], "may end the kernel without a value to return")
    if code.results:
        code.emit("unreachable")
    machine_code = binary.assemble(code.tokens)
    return binary.Body(code.locals[:given], code.results, code.locals[given:], machine_code)


def _parameters(code: Statements, node: ast.FunctionDef) -> list[type]:
    given = node.args
    if given.vararg or given.kwarg or given.kwonlyargs or given.defaults:
        raise code.refuse(node, "must have plain positional parameters")
    kinds = []
    for parameter in given.posonlyargs + given.args:
        if not (kind := kind_of(code.fixed(parameter.annotation))):
            raise code.refuse(parameter, "must be annotated as int, an array or a record of these")
        code.variables[parameter.arg], code.known[parameter.arg] = code.reserve(kind), ANY
        kinds.append(kind)
    return kinds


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
