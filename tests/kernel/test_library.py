"""The heap, the table and the kernels that use them, against Python's own, in both engines."""

from random import Random

import pytest

from tests.kernel import samples
from tests.kernel.test_random_programs import EDGES
from twostars.errors import TooLarge
from twostars.kernel import I32, U8, Memory, rotate
from twostars.kernel.heap import Heap, pop, push
from twostars.kernel.routine import MAX_DEPTH
from twostars.kernel.table import Table, add, clear, enter, find, get, put


@pytest.fixture(params=["wasmtime", "python"])
def memory(request, monkeypatch):
    monkeypatch.setenv("TWOSTARS_ENGINE", request.param)
    with Memory() as memory:
        yield memory


def test_the_samples(memory):
    expected = [3, "NoAnswer", "TooLarge", 1, "RecursionError", "RecursionError", 0]
    assert samples.outcomes() == [*expected, "RecursionError", str(samples.mixed.source(1, 100))]


def test_a_fault_leaves_no_depth_behind(memory):
    cells = memory.zeros(U8, MAX_DEPTH + 2)
    for _ in range(2):
        with pytest.raises(RecursionError):
            samples.flood(cells, MAX_DEPTH + 1)
        with pytest.raises(IndexError):
            samples.flood(memory.zeros(U8, 9), -1)
        assert samples.flood(cells, MAX_DEPTH) == MAX_DEPTH


def test_a_heap_gives_its_least_key_first(memory):
    rng, heap, waiting = Random(1), Heap.empty(memory, 0), []
    for value in range(400):
        if waiting and rng.random() < (0.3 if value < 200 else 0.8):
            key, _ = entry = pop(heap)
            assert key == min(waiting)[0]
            waiting.remove(entry)
        else:
            heap = heap.with_room(memory, 1)
            waiting.append((rng.choice([*EDGES, *range(30)]), value))
            push(heap, *waiting[-1])
    assert heap.size[0] == len(waiting)


def test_a_table_is_like_a_dict(memory):
    rng, table, model = Random(1), Table.empty(memory, 0), {}
    for value in range(300):
        key = rng.choice([*EDGES, *range(60)])
        assert get(table, key, -7) == model.get(key, -7)
        table = table.with_room(memory, 1)
        assert add(table, key) == (key not in model)
        assert table.values[find(table, key)] == model.get(key, 0)
        put(table, key, value)
        model[key] = value
        if value % 120 == 119:
            clear(table)
            model.clear()
            assert not any(table.slots[:])
    size = table.size[0]
    assert list(zip(table.keys[:size], table.values[:size])) == list(model.items())


def test_a_full_or_empty_one_raises_and_stays_whole(memory):
    heap, table = Heap.empty(memory, 1), Table.empty(memory, 1)
    push(heap, 5, 6)
    with pytest.raises(TooLarge, match="queue"):
        push(heap, 1, 2)
    assert pop(heap) == (5, 6)
    with pytest.raises(IndexError, match="empty heap"):
        pop(heap)
    assert enter(table, 5) == 0
    with pytest.raises(TooLarge, match="table"):
        enter(table, 6)
    assert (enter(table, 5), find(table, 6)) == (0, -1)


def test_bytes_fill_a_wide_array_one_item_each(memory):
    assert list(memory.array(I32, b"#.S#", 5)[:]) == [35, 46, 83, 35, 0]


def test_rotate():
    assert [rotate(0b110011, count, 5) for count in (0, 1, -1, 6)] == [19, 7, 25, 7]
