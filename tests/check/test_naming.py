import json

import pytest

import twostars
from twostars import bridge, catalog
from twostars.check import explaining, naming
from twostars.check.languages import other_language
from twostars.check.specimens import Specimens
from twostars.check.suspects import Attempt, mistakes
from twostars.cli import main
from twostars.services import detection
from twostars.spec import Mistake
from twostars.text import Paste

CHANGES = "".join(f"{n:+}\n" for n in (700, 9_000, -50, 40_000))  # 2018/1: they sum to 49,650
LARGE = "+3000000000\n+5\n+1000\n"
HUGE = "+90071992547409930\n+77\n+1000\n"


def attempt(puzzle, part, text, given):
    reading = detection.read(catalog.find(puzzle), Paste(text))
    return Attempt(reading, part, twostars.solve(puzzle, part, text), str(given))


def either_or_both(text):
    rows = (line.replace("-", " ").replace(":", "").split() for line in text.splitlines())
    return sum(letter in (word[int(a) - 1], word[int(b) - 1]) for a, b, letter, word in rows)


@pytest.fixture
def command(tmp_path, capsys):
    def command(text, *flags):
        (tmp_path / "mine.txt").write_text(text)
        status = main(["check", "--input", str(tmp_path / "mine.txt"), *map(str, flags)])
        printed = capsys.readouterr().out
        return status, json.loads(printed) if "--json" in flags else printed

    return command


@pytest.mark.parametrize(
    ("text", "given", "words"),
    [
        (CHANGES, "9,650", "last line"),
        (CHANGES, 48_950, "first line"),
        (CHANGES, 49_651, "off by one"),
        (CHANGES, 49_649, "off by one"),
        (LARGE, 3_000_001_005 - 2**32, "32 bits"),
        (HUGE, int(90071992547411007.0), "2^53"),
        (HUGE, "9.0071992547411e+16", "2^53"),
    ],
)
def test_slips_that_need_no_puzzle(text, given, words):
    named = naming.name(attempt("2018/1", 1, text, given))
    assert words in named.sentence and not named.chance


@pytest.mark.parametrize("given", [49_652, 12_345, "abc", "9" * 5000])
def test_no_match_means_no_story(given):
    assert naming.name(attempt("2018/1", 1, CHANGES, given)) is None


def test_the_other_part_and_the_example(monkeypatch):
    text = twostars.generate("2018/7")
    other = twostars.solve("2018/7", 1, text)
    assert "answer part 1" in naming.name(attempt("2018/7", 2, text, other)).sentence
    assert "puzzle's example" in naming.name(attempt("2018/7", 1, text, "CABDFE")).sentence
    monkeypatch.setattr(catalog, "mistakes", lambda puzzle: [])
    given = twostars.solve("2018/7", 2, text, params={"workers": 2, "base_seconds": 0})
    assert "workers 2" in naming.name(attempt("2018/7", 2, text, given)).sentence


def test_a_small_or_close_match_is_called_chance_unless_other_runs_bear_it_out():
    def lost(*changes):
        return attempt("2018/1", 1, "".join(f"+{n}\n" for n in changes), sum(changes[:-1]))

    assert naming.name(lost(5, 3)).sentence.endswith(naming.CHANCE)
    assert naming.name(lost(5_000, 3)).chance
    assert not naming.name(lost(5, 3), [lost(7, 4), lost(2, 9)]).chance
    assert naming.name(lost(5, 3), [attempt("2018/1", 1, "+7\n+4\n", 11)]) is None


def test_a_mistake_that_raises_or_never_ends_costs_only_itself(monkeypatch):
    def spins(changes):
        while True:
            pass

    broken = [Mistake("a", 1, "A.", lambda changes: 1 // 0), Mistake("b", 1, "B.", spins)]
    monkeypatch.setattr(catalog, "mistakes", lambda puzzle: broken)
    monkeypatch.setattr(naming, "_SECONDS", 0.1)
    assert "last line" in naming.name(attempt("2018/1", 1, CHANGES, 9_650)).sentence


def test_the_command_names_the_mistake_and_keeps_the_answer_covered(command, tmp_path):
    text = twostars.generate("2020/2")
    right, given, saved = twostars.solve("2020/2", 2, text), either_or_both(text), tmp_path / "tiny"
    status, report = command(text, "--answer", given, "--json", "--save", saved)
    assert (status, report["verdict"], report["part"], report["expected"]) == (1, "wrong", 2, None)
    assert report["mistake"].endswith("letter in both positions.")
    tiny = report["tiny"]
    assert saved.read_text() == tiny["input"] and tiny["input"].count("\n") == 1
    assert tiny["got"] == str(either_or_both(tiny["input"])) != tiny["expected"]
    status, printed = command(text, "--answer", given, "--part", 2)
    assert "too high" in printed and "Steps to the right answer" in printed
    assert right not in printed + json.dumps(report)
    status, report = command(text, "--answer", right, "--json")
    assert (status, report["verdict"], report["part"], report["mistake"]) == (0, "agrees", 2, None)


def test_wrong_usage_of_answer_and_save(command, tmp_path):
    for flags in (["--answer", " "], ["--answer", 1, "--save", tmp_path / "mine.txt"], []):
        with pytest.raises(SystemExit, match="2"):
            command(CHANGES, *flags)
    with pytest.raises(SystemExit, match="2"):
        main(["check", "--answer", "1", "--puzzle", "2018/1"])


def test_the_page_is_told_the_mistake_and_not_the_answer():
    request = {"puzzle": "2018/1", "part": 1, "text": CHANGES, "answer": "9650"}
    events = []
    bridge.handle("check_reason", json.dumps(request), events.append)
    assert "last line" in json.loads(events[0])["piece"]["mistake"]
    assert "49650" not in "".join(events).replace(",", "")


@pytest.mark.parametrize(("puzzle", "part"), [("2020/2", 2), ("2020/6", 2), ("2020/8", 1)])
def test_the_ladder_shows_each_mistake_on_a_short_input(puzzle, part):
    *small, real = Specimens(catalog.find(puzzle), part).ladder()
    assert real.real and len(small) <= 5
    rungs = [attempt(puzzle, part, case.text, "") for case in small]
    assert [rung.right for rung in rungs] == [case.expected for case in small]
    for mistake in mistakes(catalog.find(puzzle), part):
        assert any(mistake.gives(rung) != rung.right for rung in rungs)


@pytest.mark.parametrize("part", [1, 2])
def test_a_mistake_that_no_real_input_shows_gets_a_rung_that_says_so(part):
    puzzle = catalog.find("2020/1")
    first, *_, rare, real = Specimens(puzzle, part).ladder()
    assert (first.rarity, real.rarity, real.real) == (None, None, True)
    assert "taken twice" in rare.rarity and rare.text.count("\n") < 10
    (mistake,) = mistakes(puzzle, part)
    assert mistake.gives(attempt("2020/1", part, rare.text, "")) != rare.expected


def test_a_long_working_keeps_its_start_and_its_end():
    text = twostars.generate("2020/2", size=50)
    steps = explaining.working(catalog.find("2020/2"), 1, text)
    assert [step["step"] for step in steps[:3]] == [1, 2, 3] and len(steps) == 12
    assert twostars.solve("2020/2", 1, text) in steps[-1]["caption"]


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ('fn main() {\n    println!("{}", 1);\n}', "Rust"),
        ("#include <stdio.h>\nint main(void) { return 0; }", "C or C++"),
        ('const fs = require("fs");\nconsole.log(1);', "JavaScript or TypeScript"),
        ("(defn solve [x] x)", "another language"),
        ('print("""\nfn main() {\n""")', None),
        ("def main():\n    const x = 1", None),
        ("print(1", None),
    ],
)
def test_another_language_is_told_from_broken_python(source, language):
    assert other_language(source) == language
