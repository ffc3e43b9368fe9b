"""Scripts are taken as their owners run them, and what they compute is never changed."""

import multiprocessing
import sys

import pytest

import twostars
from tests.check.scripts import check

pytestmark = pytest.mark.usefixtures("brief")

TOTAL = "def total(name): return sum(map(int, open(name)))\n"
OWN = twostars.generate("2018/1", seed=99)


def remarks(report):
    return " ".join(remark["message"] for remark in report["remarks"])


@pytest.fixture
def beside(tmp_path):
    def beside(source, files, **options):
        for name, text in files.items():
            (tmp_path / name).write_bytes(text.encode())
        return check(source, "2018/1", 1, folder=str(tmp_path), **options)

    return beside


@pytest.mark.parametrize("name", ["example.txt", "t.txt"])
@pytest.mark.parametrize(("claim", "verdict"), [(3, "agrees"), (4, "crashed")])
def test_an_example_that_is_there_is_served_as_itself(beside, name, claim, verdict):
    source = f"{TOTAL}mine = total('day1.txt')\nassert total({name!r}) == {claim}\nprint(mine)"
    report = beside(source, {name: "+1\n+2\n", "day1.txt": OWN})
    assert (report["verdict"], "passed over" in remarks(report)) == (verdict, False)


def test_a_file_that_is_no_input_is_read_as_it_is(beside):
    source = f"{TOTAL}print(len(open('word.txt').read()) - 5 + total('day1.txt'))"
    assert beside(source, {"word.txt": "hello"})["verdict"] == "agrees"


@pytest.mark.parametrize("files", [{}, {"test.txt": "+1\n+2\n"}])
def test_its_only_file_is_its_input_whatever_the_name(beside, files):
    report = beside(f"{TOTAL}print(total('test.txt'))", files)
    assert (report["verdict"], "nothing but test.txt" in remarks(report)) == ("agrees", True)


def test_an_assertion_that_pins_its_owners_answer_is_passed_over():
    report = check(f"{TOTAL}mine = total('in')\nassert mine == 12345\nprint(mine)", "2018/1", 1)
    assert (report["verdict"], "line 3 was passed over" in remarks(report)) == ("agrees", True)


def test_a_missing_example_excuses_no_other_assertion():
    source = f"{TOTAL}assert total('test') == 3\nn = total('in')\nassert n % 2 == 0\nprint(n)"
    report = check(source, "2018/1", 1)
    assert (report["verdict"], report["crash"]["line"]) == ("crashed", 4)


def test_the_ending_of_the_file_beside_it_is_kept(beside):
    source = "print(sum(map(int, open('in.txt').read().split('\\n'))))"
    report = beside(source, {"in.txt": OWN.rstrip()})
    assert (report["verdict"], "would break it" in remarks(report)) == ("agrees", True)
    report = beside(source, {"in.txt": OWN})
    assert (report["verdict"], "no final newline" in remarks(report)) == ("crashed", True)


def test_a_lost_final_newline_counts_in_a_file_but_not_in_a_paste():
    source = "print(sum(int(line[:-1] or 0) for line in open('in')))"
    text = OWN + "+25"
    assert check(source, "2018/1", 1, text=text)["verdict"] == "agrees"
    report = check(source, "2018/1", 1, text=text.encode())
    assert report["verdict"] != "agrees" and "ends in a newline" in remarks(report)


@pytest.mark.parametrize(
    "holding",
    [
        "changes = [4, -7,\n 19]",
        "changes = map(int, '''\n+4\n-7\n+19\n'''[1:-1].split('\\n'))",
        "changes = map(int, ('+4', '-7', '+19'))",
    ],
)
def test_an_input_in_the_source_is_swapped(holding):
    own = "+4\n-7\n+19\n"
    report = check(f"{holding}\nprint(sum(changes))", "2018/1", 1, text=own)
    assert report["verdict"] == "agrees" and report["tried"] > 3
    report = check(f"{holding}\nprint(sum(list(changes)[:3]))", "2018/1", 1, text=own)
    assert report["verdict"] == "wrong"


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_workers_read_the_input_and_print_the_answer(method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip("This system starts no worker that way.")
    source = f"""import multiprocessing as mp
{TOTAL}def work(): print("Part 1:", total("in") + 1)
if __name__ == "__main__":
    mp.set_start_method({method!r})
    (worker := mp.Process(target=work)).start()
    worker.join()
"""
    report = check(source, "2018/1", 1, text="+1\n+2\n")
    assert (report["verdict"], int(report["got"])) == ("wrong", int(report["expected"]) + 1)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def main():\n    print(open('in').read())", "defines main(), but never calls it"),
        ("import no_such_module", "imports no_such_module"),
        ("x = (", "SyntaxError"),
    ],
)
def test_what_stops_it_before_it_reads_is_named(source, said):
    report = check(source, "2018/1", 1, text=OWN)
    assert said in report["message"]
    assert report.get("crash", {"traceback": ""})["traceback"].count("File") <= 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only there is memory capped.")
def test_running_out_of_memory_is_put_down_to_our_limit():
    report = check("open('in').read()\nb'x' * 2**60", "2018/1", 1)
    assert "limit is ours" in report["message"]
