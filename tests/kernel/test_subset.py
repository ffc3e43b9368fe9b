"""What kernels refuse, and how their memory and engines behave."""

import subprocess
import sys

import pytest

import twostars
from tests.kernel.test_random_programs import HEADER, both
from twostars.kernel import I64, U8, U32, Memory, engines, kernel
from twostars.kernel.variables import KernelError


@kernel
def total(values: U8, start: int) -> int:
    for index in range(start, len(values)):
        values[index] += 1
    return values[start] + values[-1]


@pytest.mark.parametrize(
    "line",
    [
        "a = a / 2",
        "a = a**2",
        "a = 1.5",
        "a = 'text'",
        "a = [1, 2][0]",
        "a = t[1:2]",
        "a = t",
        "t = a",
        "a = 18446744073709551616",
        "a = unknown",
        "a = later; later = 1",
        "print(a)",
        "a = a is a",
        "a, b = 1, 2, 3",
        "for i in t: pass",
        "for i in range(0, 9, a): pass",
        "assert a",
        "import math",
        "return",
        "r.m = 1",
        "a = r.missing",
        "a = r[0]",
        "a = len(r)",
        "a = 1 if r else 0",
        "t = r.inner.v",
        "a, t = r",
        "f(a, t, r.inner)",
        "FEW[0] = 1",
        "a = STEPS[a]",
        "a = (a, 1)[a]",
        "a = ((1, 2), (3,))[a][0]",
        "for step in STEPS: pass",
        "for a, b in FEW: pass",
        "a = rotate(a, 1, a)",
        "a = rotate(a, 1, 64)",
        "a = a * a & 18446744073709551615",
        "_ = 1; a = _",
        "raise ValueError(a)",
    ],
)
def test_what_is_outside_the_subset_is_refused_with_its_line(line, tmp_path):
    source = (
        f"@kernel\ndef f(a: int, t: U8, r: Outer) -> int:\n    a = 1\n    {line}\n    return a\n"
    )
    with pytest.raises(KernelError) as refusal:
        both(source, tmp_path)[0].program  # noqa: B018
    assert refusal.value.line == HEADER.count("\n") + 4


@pytest.mark.parametrize(
    "body",
    [
        "    if a:\n        b = 1\n    return b",
        "    for b in range(a):\n        pass\n    return b",
        "    if a:\n        return 1",
    ],
)
def test_a_value_that_may_be_missing_is_refused(body, tmp_path):
    with pytest.raises(KernelError, match="value"):
        both(f"@kernel\ndef f(a: int) -> int:\n{body}\n", tmp_path)[0](1)


@pytest.mark.parametrize("engine", ["wasmtime", "python"])
def test_both_engines_mean_the_same(engine, monkeypatch):
    monkeypatch.setenv("TWOSTARS_ENGINE", engine)
    with engines.watched() as used, Memory() as memory:
        values = memory.array(U8, b"\x01\x02", 3)
        values[-1] = 254
        assert total(values, 1) == 258
        assert list(values[:]) == [1, 3, 255]
        with pytest.raises(IndexError):
            total(values, 3)
        with pytest.raises(OverflowError):
            total(values, 2)
    assert used == [engine]


def test_wrong_arguments_never_reach_the_machine():
    with Memory() as memory:
        values = memory.zeros(U8, 1)
        for arguments in [(memory.zeros(U32, 1), 0), (values, 0.0), (values,)]:
            with pytest.raises(TypeError):
                total(*arguments)
        with pytest.raises(OverflowError):
            total(values, 2**64)
    with pytest.raises(ValueError, match="given back"):
        total(values, 0)


def test_more_than_a_memory_holds_is_refused_before_it_is_allocated():
    with Memory() as memory, pytest.raises(MemoryError):
        memory.zeros(I64, 2**28)


def test_refused_memory_is_a_clear_error(monkeypatch):
    monkeypatch.setattr("twostars.kernel.on_wasmtime.Machine.grow", lambda *_: False)
    with pytest.raises(twostars.TooLarge, match="refused the memory"):
        twostars.solve("2020/23", 2, "35142")


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
def test_kernels_run_compiled_in_a_small_address_space():
    script = f"""if True:
        import resource, sys
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
        sys.path[:] = {sys.path!r}
        from twostars.kernel import Memory, engines
        from twostars.kernel.table import Table, get, put
        with engines.watched() as used, Memory() as memory:
            table = Table.empty(memory, 1)
            put(table, 5, 6)
            print(get(table.with_room(memory, 4_000_000), 5, 0), *used)
    """
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("6 wasmtime\n", "")
