"""The command, run as users run it."""

import json
import os
import signal
import subprocess
import sys
import venv

import pytest

import twostars
from tests.support import ROOT
from tools import runtime

COMMAND = [sys.executable, "-m", "twostars"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "pysrc"), "PYTHONUTF8": "1"}


def run(*arguments, given=""):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT,
    )


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_detects_and_solves_standard_input():
    done = run("solve", given="198765432\n")
    assert done.returncode == 0
    assert [line.split("  ")[0] for line in done.stdout.splitlines()] == [
        "2020/23 Crab Cups",
        "Part 1: 65439872",
        "Part 2: 169725293850",
    ]
    assert "wasmtime" in done.stdout


def test_one_parts_failure_leaves_the_others_answer():
    done = run("solve", "--puzzle", "2020/1", "--json", given="1 9 1009 1010 2000")
    [report] = objects(done)
    assert (done.returncode, report["puzzle"]) == (1, "2020/1")
    assert report["parts"][0]["error"]["kind"] == "no-answer"
    assert report["parts"][1]["answer"] == "1019090"


def test_part_approach_and_parameters():
    options = "--puzzle 2020/23 --part 1 --approach shifting-list --set moves=0 --json"
    [report] = objects(run("solve", *options.split(), given="35142"))
    assert [part["answer"] for part in report["parts"]] == ["4235"]


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "solve --puzzle 2014/1",
        "solve --part 3",
        "solve --puzzle 2020/25 --part 2",
        "solve --set moves",
        "solve --set turns=5",
        "solve --approach magic",
        "generate 2020/1 --size 0",
    ],
)
def test_wrong_usage_exits_with_2(arguments):
    done = run(*arguments.split(), given="198765432")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr


def test_an_undecided_input_lists_the_puzzles():
    done = run("solve", given="18")
    assert done.returncode == 1
    assert all(word in done.stderr for word in ("2018/11", "2018/14", "--puzzle"))


def test_a_folder_is_solved_file_by_file_and_a_bad_one_stops_no_other(tmp_path):
    passwords = twostars.generate("2020/2")
    (tmp_path / "a.txt").write_bytes(b"\x00\x01\x02\x03")
    (tmp_path / "b.txt").write_text(passwords, "utf-16")
    (tmp_path / ".hidden").write_text("not an input")
    done = run("solve", tmp_path, tmp_path / "missing", "--json")
    assert done.returncode == 1
    assert [report["puzzle"] for report in objects(done)] == [None, "2020/2", None]
    table = run("solve", tmp_path).stdout.splitlines()
    answers = [twostars.solve("2020/2", part, passwords) for part in (1, 2)]
    assert table[1].split()[1:4] == ["2020/2", *answers]


def test_a_folder_of_several_years_is_grouped_by_year_and_day(tmp_path):
    (tmp_path / "a").write_text("no input")
    for name, puzzle in {"b": "2020/12", "c": "2018/8", "d": "2020/2"}.items():
        (tmp_path / name).write_text(twostars.generate(puzzle))
    table = run("solve", tmp_path).stdout.replace(f"{tmp_path}{os.sep}", "").splitlines()
    assert [" ".join(line.split()[:2]) for line in table] == [
        *("2018", "c 2018/8", ""),
        *("2020", "d 2020/2", "b 2020/12", ""),
        *("Other files", "a ?"),
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such file name")
def test_escape_codes_stay_text(tmp_path):
    code = "\x1b]0;title\x07\x1b[2J\x9b31m"
    file = tmp_path / f"{code}[bold]"
    file.write_text("1-3 e: eye\n\x1b[2J\x9b[red]\n")
    for arguments in (
        [file],
        [file, file],
        [file, "--json"],
        ["--puzzle", code],
        ["--set", code],
        [f"--{code}"],
    ):
        done = run("solve", *arguments)
        assert "[2J" in done.stdout + done.stderr
        assert not {"\x1b", "\x07", "\x9b"} & set(done.stdout + done.stderr)


def test_list_and_generate():
    assert [entry["id"] for entry in objects(run("list", "--json"))] == [
        puzzle.id for puzzle in twostars.puzzles()
    ]
    assert "Crab Cups" in run("list").stdout
    generated = run("generate", "2020/2", "--size", 7, "--seed", 3).stdout
    assert generated == twostars.generate("2020/2", size=7, seed=3)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_stops_cleanly(tmp_path):
    (tmp_path / "cups").write_text("198765432")
    ours, theirs = os.openpty()
    command = [*COMMAND, "solve", tmp_path / "cups", "--part", "2", "--set", "moves=2000000000"]
    with subprocess.Popen(
        command,
        stderr=theirs,
        env=ENVIRONMENT | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        while b"Stopped." not in shown:
            shown += os.read(ours, 4096)
    os.close(ours)
    assert process.returncode == 130
    assert b"Traceback" not in shown


def test_the_wheel_is_pure_python_and_works_outside_the_checkout(tmp_path):
    """Installed without its dependencies, so kernels run as plain Python."""
    wheel, home = runtime.plain_wheel(tmp_path), tmp_path / "environment"
    venv.create(home)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    install = ["--python", scripts / "python", "install", "--no-deps", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *install], check=True)
    installed = {path.suffix for path in next(home.rglob("site-packages/twostars")).rglob("*.*")}
    assert installed == {".py", ".md", ".typed"}
    printed = subprocess.check_output(
        [scripts / "twostars", "solve", "--part", "1"],
        input="198765432",
        text=True,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": ""},
    )
    assert "65439872" in printed and "plain Python" in printed


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [
        ("generate 2020/23 >/dev/full", 1, "twostars: No space left on device.\n"),
        ("solve >/dev/full", 1, "twostars: No space left on device.\n"),
        ("--help >/dev/full", 1, "twostars: No space left on device.\n"),
        ("list >&-", 1, "twostars: Standard output is closed.\n"),
        ("solve <&-", 1, "Standard input is closed.\n"),
        ("solve --part 1 2>&-", 0, ""),
        ("solve --puzzle 2020/2 2>&-", 1, ""),
        ("solve --puzzle 2020/2 2>/dev/full", 1, ""),
    ],
)
def test_a_full_or_closed_stream_is_named_without_a_traceback(words, status, complaint):
    done = subprocess.run(
        ["sh", "-c", f'"$@" {words}', "sh", *COMMAND],
        input="198765432",
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT | {"PYTHONUNBUFFERED": ""},
    )
    assert (done.returncode, done.stderr) == (status, complaint)
    assert "Line 1" not in done.stdout


@pytest.mark.parametrize("module", ["twostars.errors", "twostars.catalog", "argparse"])
def test_ctrl_c_during_start_up_stops_quietly(module):
    script = f"""
import runpy, signal, sys
def interrupt(event, about, once=[{module!r}]):
    if event == "import" and about[0] in once:
        once.clear()
        signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
runpy.run_module("twostars", run_name="__main__")
"""
    command = [sys.executable, "-c", script, "list"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=ENVIRONMENT)
    assert (done.returncode, done.stderr) == (130, "Stopped.\n")
