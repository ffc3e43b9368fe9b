"""`check --run`, with programs in C, JavaScript and shell."""

import json
import os
import select
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import twostars
from twostars.check.programs import Program
from twostars.cli import main, program

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for sh")

SUM = "awk '{ sum += $1 } END { print sum }'"
LOSES_LAST = "awk '{ sum += last; last = $1 } END { print \"Part 1:\", sum }'"
C = """#include <stdio.h>
int main(void) {
    FILE *file = fopen("../inputs/1.txt", "r");
    long sum = 0, change;
    while (fscanf(file, "%ld", &change) == 1) sum += change;
    printf("Part 1: %ld\\n", sum);
    for (;;);
}"""
JAVASCRIPT = """
const lines = require("fs").readFileSync(__dirname + "/input.txt", "utf8").trim().split("\\n");
console.log(lines.filter((line) => {
  const [, a, b, letter, word] = line.match(/(\\d+)-(\\d+) (.): (.*)/);
  return word[a - 1] === letter || word[b - 1] === letter;
}).length);
"""


@pytest.fixture
def check(tmp_path, monkeypatch, capsys, brief):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")

    def check(command, *flags, puzzle="2018/1", part="1"):
        main(["check", "--run", command, "--puzzle", puzzle, "--part", part, "--json", *flags])
        return json.loads(capsys.readouterr().out)

    return check


@pytest.mark.parametrize("command", [SUM, SUM + " {input} </dev/null"])
def test_the_input_is_on_standard_input_and_in_a_file(check, command):
    assert check(command)["verdict"] == "agrees"


@pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler")
def test_a_fixed_file_is_stood_in_for_and_part_2_is_not_waited_for(check):
    own = Path("../inputs/1.txt")
    own.parent.mkdir()
    own.write_text(twostars.generate("2018/1", seed=99))
    before = own.read_text(), own.stat().st_mtime_ns
    subprocess.run(["cc", "-x", "c", "-o", "day1", "-"], input=C.encode(), check=True)
    report = check("echo >>../inputs/1.txt; ./day1", "--input", str(own))
    assert report["verdict"] == "agrees" and report["tried"] > 1
    assert (own.read_text(), own.stat().st_mtime_ns) == before
    assert os.listdir() == ["day1"]


@pytest.mark.skipif(not shutil.which("node"), reason="no Node")
def test_a_program_that_looks_beside_itself_is_told_its_mistake(check):
    Path("day2.js").write_text(JAVASCRIPT)
    Path("input.txt").write_text(twostars.generate("2020/2", seed=99))
    report = check("node day2.js", "--input", "input.txt", puzzle="2020/2", part="2")
    assert report["verdict"] == "wrong"
    assert report["mistake"].endswith("letter in both positions.")


def test_the_failing_input_is_saved_and_is_tried_first_next_time(check):
    Path("day1.sh").write_text(LOSES_LAST)
    report = check("sh day1.sh", "--save", "failing.txt")
    assert Path("failing.txt").read_text() == report["input"]
    assert "last line" in report["mistake"] and report["working"]
    Path("day1.sh").write_text(f"[ -e first.txt ] || cp /dev/stdin first.txt; {SUM} /dev/stdin")
    again = check("sh day1.sh")
    assert Path("first.txt").read_text() == report["input"]
    assert "now right on" in str(again["remarks"])
    assert "last check" not in str(check("sh day1.sh")["remarks"])


def test_an_answer_that_never_changes(check):
    report = check("echo Part 1: 4711")
    assert report["verdict"] == "unreadable" and "compiled in" in report["message"]


def test_a_crash_comes_with_its_error_and_a_missing_command_is_wrong_usage(check):
    report = check("cat absent.txt")
    assert report["verdict"] == "crashed" and "absent.txt" in report["crash"]["traceback"]
    assert "--input" in str(report["remarks"])
    with pytest.raises(SystemExit, match="2"):
        check("./absent")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere only the process group is ended")
def test_a_timeout_ends_the_whole_tree(tmp_path, monkeypatch):
    """The run is cut once both have started, one of them in a session of its own."""
    command = "sleep 600 & a=$!; setsid sh -c 'echo $0 $$ ready; exec sleep 600' $a & wait"
    run = program.Runner(command, None, str(tmp_path)).run(Program("").job("", 60, [("ready", 0)]))
    for pid in run["output"][0].split()[:2]:
        try:
            handle = os.pidfd_open(int(pid))
        except ProcessLookupError:
            continue
        assert select.select([handle], [], [], 30)[0]
        os.close(handle)
    monkeypatch.setattr(program, "_FIRST_START", 0)
    late = program.Runner("sleep 600", None, str(tmp_path)).run(Program("").job("", 0.05, []))
    assert late["ending"] == "timeout"


def test_source_in_another_language_is_pointed_to_run(tmp_path, capsys):
    (tmp_path / "day1.c").write_text(C)
    assert main(["check", str(tmp_path / "day1.c"), "--puzzle", "2018/1"]) == 1
    printed = capsys.readouterr().out
    assert "looks like C" in printed and "--run" in printed and "SyntaxError" not in printed
