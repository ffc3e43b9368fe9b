"""Whole checks of variations on one script: how answers are found, and what is held against it."""

import pytest

import twostars
from tests.check.scripts import check

pytestmark = pytest.mark.usefixtures("brief")

ADAPTERS = """
jolts = [0] + sorted(map(int, open("day10.txt")))
gaps = [b - a for a, b in zip(jolts, jolts[1:])] + [3]
one, ways = gaps.count(1) * gaps.count(3), {0: 1}
for jolt in jolts[1:]:
    ways[jolt] = sum(ways.get(jolt - gap, 0) for gap in (1, 2, 3))
two = ways[jolts[-1]]
"""
BUGS = {1: "one += sum(jolts) % 3 == 0\n", 2: "two += sum(jolts) % 3 == 0\n"}


@pytest.mark.parametrize(
    "printing",
    [
        "print(one); print(two)",
        "print(two, one)",
        "print('Part 1'); print(one); print('Part 2'); print(two)",
        "print(f'Day 10, 2020: p1={one} p2={two} in 0.0012s')",
        "print('Part 1:', 35); print('Part 1:', one); print('Part 2:', 8); print('Part 2:', two)",
        "print(*jolts, sep='\\n'); print(one); print(two); print('took', 12, 'ms')",
        "print('Got', one); [print(n) for n in range(400)]; print(f'{two:,} ways'); print(0.01)",
        "print('Part 1:', one); print('Part 1:', two)",
    ],
)
@pytest.mark.parametrize("part", [1, 2])
def test_the_answer_is_found_however_it_is_printed(printing, part):
    assert check(ADAPTERS + printing, "2020/10", part)["verdict"] == "agrees"
    report = check(ADAPTERS + BUGS[part] + printing, "2020/10", part)
    assert (report["verdict"], report["got"]) == ("wrong", str(int(report["expected"]) + 1))


@pytest.mark.parametrize(
    "printing",
    [
        "print(one); print(one + 1)",
        "print('count', one); print(one * 2)",
        "[print(n) for n in (5, 6, one)]; print(one * 2)",
        "print('Answer:', one * 2); print('product', one)",
        "print('Part 1:', one * 2); print(one)",
        "print('debug', one); print('Got', one * 2)",
    ],
)
def test_a_debug_print_of_the_right_value_does_not_clear_a_wrong_answer(printing):
    report = check(ADAPTERS + printing, "2020/10", 1)
    assert report["verdict"] == "wrong"
    assert report["got"] in report["read"]["text"]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("print(sum([1, 2, 3]))", "no-input"),
        (ADAPTERS, "no-output"),
        (ADAPTERS + "print('Loaded', len(jolts), 'adapters')", "no-answer"),
        (ADAPTERS + "print(two)", "other-part"),
        ("import no_such_module", "missing"),
    ],
    ids=lambda value: value[-12:],
)
def test_an_unreadable_script_is_told_what_to_change(source, reason):
    report = check(source, "2020/10", 1)
    assert (report["verdict"], report["reason"]) == ("unreadable", reason)


@pytest.mark.parametrize("pointer", [2, -3, "n 1"])
def test_the_answers_line_can_be_pointed_at(pointer):
    source = ADAPTERS + "for i, n in enumerate([-1, one + 1, -2, -3]): print('n', i, n)"
    assert check(source, "2020/10", 1)["reason"] == "no-answer"
    report = check(source, "2020/10", 1, pointer=pointer)
    assert (report["verdict"], report["got"]) == ("wrong", str(int(report["expected"]) + 1))


@pytest.mark.parametrize(
    ("ending", "verdict", "part"),
    [
        ("print(two)", "agrees", 2),
        ("print(one)", "agrees", 1),
        (BUGS[2] + "print(two)", "wrong", 2),
        ("print(one); print(two + 1)", "wrong", 2),
        ("print('Part 2:', two + 1)", "wrong", 2),
        ("print('Part 1:', one); print('Part 2:', None)", "agrees", 1),
        ("print('Part 1:', one)\nprint('Part 2:', 0)", "agrees", 1),
        ("print('Part 1:', one)\nfor n in ways:\n    if n < 0: print('Part 2:', n)", "wrong", 2),
        ("[print([n, one + 1]) for n in range(5)]; print(two)", "agrees", 2),
        ("print(two); print(two)", "wrong", 1),
        ("print('Ways of the first kind', -7 * one); print('Ways of any kind', two)", "wrong", 1),
        ("print(one); print(1 / 0)", "crashed", 2),
    ],
)
def test_without_a_part_those_that_it_answers_are_checked(ending, verdict, part):
    report = check(ADAPTERS + ending, "2020/10")
    assert (report["verdict"], report["part"]) == (verdict, part)


@pytest.mark.parametrize("rest", ["while True: pass", "1 / 0", "import no_such_module"])
def test_what_follows_the_answer_does_not_matter(rest):
    assert check(f"{ADAPTERS}print(one)\n{rest}", "2020/10", 1)["verdict"] == "agrees"
    assert check(f"{ADAPTERS}print('Part 1', one + 1)\n{rest}", "2020/10", 1)["verdict"] == "wrong"


def test_a_bare_answer_that_is_never_right_is_not_lost_to_a_slow_part_2():
    source = f"{ADAPTERS}print(one + 1)\nwhile len(jolts) > 60: pass\nprint(two)"
    assert check(source, "2020/10", 1, seconds=600)["verdict"] == "wrong"


def test_a_debug_line_is_not_taken_for_the_answer_of_a_slow_script():
    slow = "print(len(jolts))\nimport time\nif len(jolts) < 4: time.sleep(0.8)\nprint(one)"
    assert check(ADAPTERS + slow, "2020/10", 1)["verdict"] == "agrees"


def test_work_that_is_long_at_every_size_is_waited_for():
    slow = "import time\nend = time.process_time() + 1.1\nwhile time.process_time() < end: pass\n"
    assert check(ADAPTERS + slow + "print(two)", "2020/10", 2)["verdict"] == "agrees"


def test_too_slow_comes_with_both_growths_and_the_busy_line():
    slow = "while len(jolts) > 60: pass\nprint(one)"
    report = check(ADAPTERS + slow, "2020/10", 1, seconds=3)
    rows = report["growth"]["rows"]
    assert (report["verdict"], report["line"]) == ("too-slow", 8)
    assert (rows[0]["finished"], rows[-1]["finished"]) == (True, False)
    assert all(row["ours"] > 0 for row in rows) and report["idea"]


def test_shrinking_keeps_the_kind_of_failure():
    own = twostars.generate("2020/10", seed=99)
    source = ADAPTERS + "print(one + 1 if len(jolts) > 7 else 1 / 0)"
    report = check(source, "2020/10", 1, text=own)
    assert (report["verdict"], report["input"].count("\n")) == ("wrong", 7)


def test_a_bug_that_only_the_visitors_input_shows_is_found():
    own = twostars.generate("2020/10", seed=99)
    source = f"{ADAPTERS}print(one + (jolts[1:] == sorted(map(int, {own.split()}))))"
    report = check(source, "2020/10", 1, text=own.replace("\n", "\r\n").encode("utf-16"))
    assert (report["verdict"], report["input"], report["own"]) == ("wrong", own, True)


def test_an_example_is_not_held_against_a_script_that_assumes_real_size():
    source = ADAPTERS + "jolts[80]\nprint(one)"
    report = check(source, "2020/10", 1, text="1\n4\n5\n")
    assert report["verdict"] == "agrees"
    assert "assume the size" in report["remarks"][0]["message"]
