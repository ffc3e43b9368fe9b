import json

import pytest

import twostars
from twostars.cli import main

RIGHT = "from util import changes\nprint(sum(changes()))"
WRONG = "from util import changes\nprint('\\x07\\x1b]0;title', 'Part 1:', sum(changes()[1:]))"


@pytest.fixture
def command(tmp_path, capsys, brief):
    (tmp_path / "util.py").write_text("def changes(): return list(map(int, open('day1.txt')))")

    def command(source, *flags):
        (tmp_path / "day1.py").write_text(source)
        try:
            status = main(["check", str(tmp_path / "day1.py"), "--puzzle", "2018/1", *flags])
        except SystemExit as usage:
            status = usage.code
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return command


def test_json_and_exit_codes(command):
    status, printed = command(RIGHT, "--json")
    report = json.loads(printed)
    assert (status, report["verdict"], report["part"], report["input"]) == (0, "agrees", 1, None)
    status, printed = command(WRONG, "--part", "1", "--json")
    report = json.loads(printed)
    changes = list(map(int, report["input"].split()))
    assert (status, report["verdict"]) == (1, "wrong")
    assert (report["expected"], report["got"]) == (str(sum(changes)), str(sum(changes[1:])))


def test_the_report_is_readable_and_the_scripts_output_stays_text(command):
    status, printed = command(WRONG + "\nprint('done')", "--part", "1")
    assert status == 1
    assert printed.startswith("2018/1 part 1: wrong.")
    assert "Right answer:" in printed and "\\x1b]0;title" in printed and "\x1b" not in printed
    status, printed = command("print(1")
    assert status == 1 and "crashed" in printed and "SyntaxError" in printed


@pytest.mark.parametrize(
    "flags",
    [("--puzzle", "2014/1"), ("--input", "missing.txt"), ("--timeout", "0"), ("--part", "3")],
)
def test_wrong_usage(command, flags):
    assert command(RIGHT, *flags)[0] == 2


def test_the_puzzle_is_that_of_the_input_unless_it_is_named(tmp_path, capsys, brief):
    (tmp_path / "day1.py").write_text("print('Total:', sum(map(int, open('in'))))")
    (tmp_path / "mine").write_text(twostars.generate("2018/1"))
    assert main(["check", str(tmp_path / "day1.py"), "--input", str(tmp_path / "mine")]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("2018/1 part 1: agrees.")
    assert "last values: Total: " in printed and "Part 2 was not checked" in printed
    with pytest.raises(SystemExit, match="2"):
        main(["check", str(tmp_path / "day1.py")])


def test_a_damaged_input_is_refused_with_its_line(command, tmp_path):
    (tmp_path / "mine.txt").write_text("+1\n+x\n")
    status, printed = command(RIGHT, "--input", str(tmp_path / "mine.txt"), "--json")
    assert (status, json.loads(printed)["error"]["line"]) == (1, 2)
