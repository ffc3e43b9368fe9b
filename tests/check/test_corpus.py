"""Every right script agrees, and every bug is found, with an input that proves it."""

import pytest

import twostars
from tests.check.scripts import CORPUS, check, with_bug
from tests.support import label

every_script = pytest.mark.parametrize(
    "entry", CORPUS, ids=lambda entry: f"{label(entry['puzzle'])}-{entry['part']}"
)


@every_script
@pytest.mark.usefixtures("brief")
def test_a_right_script_is_not_blamed(entry):
    report = check(entry["source"], entry["puzzle"], entry["part"], entry.get("helpers"))
    assert report["verdict"] == "agrees", report
    assert report["tried"] >= 3
    if "remark" in entry:
        assert any(entry["remark"] in remark["message"] for remark in report["remarks"]), report


@every_script
def test_a_bug_is_found_with_a_small_valid_input(entry):
    report = check(with_bug(entry), entry["puzzle"], entry["part"], entry.get("helpers"))
    assert report["verdict"] == entry["bug"]["verdict"], report
    assert twostars.solve(entry["puzzle"], entry["part"], report["input"]) == report["expected"]
    assert report["got"] != report["expected"]
    assert report["input"].count("\n") <= entry["bug"].get("lines", 10)
