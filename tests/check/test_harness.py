"""Single runs in the child process."""

import sys

import pytest

from twostars.cli.child import Child

TEXT = "12\n30\n"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    scratch, children = str(tmp_path_factory.mktemp("scratch")), []

    def run(source, seconds=20, cues=(), **script):
        children[:] = children or [Child(scratch)]
        script = {"name": "script.py", "source": source, "helpers": [], **script}
        job = {"script": script, "input": TEXT, "arguments": ["input.txt"]}
        result = children[0].run(job | {"seconds": seconds, "cues": cues})
        if result.get("spoiled"):
            children.pop().end()
        return result

    yield run
    for child in children:
        child.end()


@pytest.mark.parametrize(
    "expression",
    [
        "open('/Users/me/aoc/day 1.txt').read()",
        "open('a.txt').read() and open('b', 'rb').read().decode()",
        "open('a.txt', 'r+').read()",
        "open('a.txt', encoding='utf-16').read()",
        "pathlib.Path(__file__).with_suffix('.in').read_text()",
        "pathlib.Path('x/input.txt').exists() and pathlib.Path('x/input.txt').open().read()",
        "os.path.isfile('input') and open('input').read(os.path.getsize('input'))",
        "os.chdir('/no/such/folder') or open('input').read()",
        "os.read(os.open('in.txt', os.O_RDONLY), 99).decode()",
        "io.open('in.txt').read()",
        "io.FileIO('in.txt').read().decode()",
        "codecs.open('in.txt', 'r', 'utf-8').read()",
        "''.join(linecache.getlines('in.txt'))",
        "mmap.mmap((f := open('in.txt')).fileno(), 0, access=mmap.ACCESS_READ).read().decode()",
        "sys.stdin.read()",
        "sys.stdin.buffer.read().decode()",
        "input() + '\\n' + input() + '\\n'",
        "open(0).read()",
        "open('/dev/stdin').read()",
        "open(sys.stdin.fileno()).read()",
        "os.read(0, 99).decode()",
        "open(sys.argv[1]).read()",
        "''.join(fileinput.input())",
        "''.join(fileinput.input('-'))",
        "__import__('aocd').data + '\\n'",
        "__import__('aocd').get_data(day=1, year=2020) + '\\n'",
    ],
)
def test_the_input_is_served_by_every_route(run, expression):
    modules = "codecs, fileinput, io, linecache, mmap, os, pathlib, sys"
    result = run(f"import {modules}\nif __name__ == '__main__': print(repr({expression}))")
    assert (result["output"], result["read"]) == ([repr(TEXT)], True), result


def test_the_users_files_are_neither_read_nor_overwritten(run, tmp_path):
    for name in ("input.txt", "out.txt"):
        (tmp_path / name).write_text("mine")
    source = "with open('out.txt', 'w') as f: f.write(open('input.txt').read()[:2])\n"
    assert run(source + "print(open('out.txt').read())", folder=str(tmp_path))["output"] == ["12"]
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine", "mine"]


@pytest.mark.parametrize(
    "line",
    ["import util", "from lib.aoc import util", "import lib.util as util", "from .. import util"],
)
def test_each_run_has_fresh_helpers_and_builtins(run, line):
    helpers = [{"name": "util.py", "source": "seen = []"}]
    source = (
        f"{line}\nimport builtins\nutil.seen += [len('ab')]\nprint(util.seen)\nbuiltins.len = 0"
    )
    for _ in range(2):
        result = run(source, helpers=helpers)
        assert result["output"] == ["[2]"], result


@pytest.mark.parametrize(
    "source",
    [
        "print(42); exit()",
        "print(42); quit(1)",
        "import sys; sys.exit(42)",
        "import os; print(42); os._exit(0)",
        "print('\\x1b[32m42\\x1b[0m', end='')",
        "print('10%\\r42')",
        "import sys; sys.stdout.buffer.write(b'42')",
        "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(42)",
        "import threading, time; threading.Timer(0.05, print, [42]).start()",
        "def f(n): return n and f(n - 1)\nprint(f(980) + 42)",
    ],
)
def test_ways_to_print_and_to_end(run, source):
    result = run(source)
    assert (result["ending"], result["output"]) == ("finished", ["42"])


def test_a_traceback_shows_the_users_lines_only(run):
    crash = run("def f():\n    return int(open('x').read())\nf()")["crash"]
    assert (crash["name"], crash["line"]) == ("ValueError", 2)
    assert 'File "script.py", line 3' in crash["traceback"]
    assert "harness" not in crash["traceback"]
    assert run("x = 1\nif x\n")["crash"]["line"] == 2
    assert len(run("def f(): f()\nf()")["crash"]["traceback"]) < 1000


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("while True: pass", "timeout"),
        ("while True: print('x' * 100_000, end='')", "timeout"),
        ("while True: print(*range(50))", "timeout"),
        ("import time; time.sleep(1000)", "timeout"),
        ("sum(range(10**15))", "timeout"),
        ("import os; os.abort()", "crashed"),
        ("b'x' * 2**60", "crashed"),
        ("import no_such_module", "missing"),
    ],
)
def test_a_bad_run_costs_only_itself(run, source, ending):
    result = run("print(1)\n" + source, seconds=0.2 if ending == "timeout" else 20)
    assert (result["ending"], result["output"][0]) == (ending, "1")
    assert len("".join(result["output"])) < 100_000
    assert run("print(2)")["output"] == ["2"]


@pytest.mark.parametrize("rest", ["while True: pass", "sum(range(10**15))"])
def test_a_run_ends_soon_after_its_cue(run, rest):
    source = f"open('x')\nfor n in range(500): print(n)\nprint('found')\n{rest}"
    result = run(source, seconds=600, cues=[("found", 0.01)])
    assert (result["ending"], result["output"][-1]) == ("cut", "found")


def once(folder, source, *ticks, **job):
    child = Child(str(folder), *ticks)
    script = {"name": "script.py", "source": source, "helpers": []}
    try:
        return child.run({"script": script, "input": TEXT, "arguments": [], "cues": [], **job})
    finally:
        child.end()


@pytest.mark.parametrize(
    ("rest", "spoiled"),
    [("while True: pass", False), ("time.sleep(99)", False), ("threading.Event().wait()", True)],
)
def test_a_thread_can_be_the_clock_as_on_windows(tmp_path, rest, spoiled):
    result = once(tmp_path, f"import threading, time\nprint(1)\n{rest}", "thread", seconds=0.05)
    assert (result["ending"], result["output"], result["spoiled"]) == ("timeout", ["1"], spoiled)


@pytest.mark.parametrize(
    ("step", "endless"), [("n[0] = (n[0] + 1) % 3", True), ("n[0] += 1", False)]
)
def test_a_loop_whose_state_recurs_is_known_to_be_endless(tmp_path, step, endless):
    result = once(tmp_path, f"n = [0]\nwhile True: {step}", seconds=0.7, endless=0.04)
    assert (result["ending"], result["endless"]) == ("timeout", endless)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs SIGSTOP.")
def test_time_in_which_other_programs_have_the_processor_is_not_charged(tmp_path):
    source = """import os, subprocess
subprocess.run(f"kill -STOP {os.getpid()}; sleep 2.5; kill -CONT {os.getpid()}", shell=True)
print(sum(n for n in range(10**5)))"""
    assert once(tmp_path, source, seconds=0.4)["ending"] == "finished"
