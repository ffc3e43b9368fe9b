"""Scripts that are easy to misjudge get their true verdicts from the command."""

import json
import tomllib
from pathlib import Path

import pytest

from twostars.cli import main

SCRIPTS = tomllib.loads(Path(__file__).with_name("misleading.toml").read_text("utf-8"))["script"]


@pytest.fixture
def report_on(tmp_path, capsys):
    def report_on(entry):
        flags = ["--puzzle", entry["puzzle"], "--json"]
        files = {"script.py": entry["source"], **entry.get("files", {})}
        if "part" in entry:
            flags += ["--part", str(entry["part"])]
        if "input" in entry:
            files["mine"] = entry["input"]
            flags += ["--input", str(tmp_path / "mine")]
        for name, text in files.items():
            (tmp_path / name).write_bytes(text.encode())
        main(["check", str(tmp_path / "script.py"), *flags])
        return json.loads(capsys.readouterr().out)

    return report_on


@pytest.mark.parametrize("entry", SCRIPTS, ids=lambda entry: entry["name"])
def test_the_verdict_is_true(entry, report_on, request):
    pytest.importorskip(entry.get("needs", "json"))
    if entry["verdict"] == "agrees" and "remark" not in entry:
        request.getfixturevalue("brief")
    report = report_on(entry)
    assert report["verdict"] == entry["verdict"], report
    assert report["part"] == entry.get("about", report["part"]), report
    assert entry.get("remark", "") in " ".join(each["message"] for each in report["remarks"])
    assert "with None" not in str(report["remarks"])
    if "lines" in entry:
        assert report["input"].count("\n") <= entry["lines"]


def test_shrinking_keeps_the_direction_of_the_error(report_on):
    report = report_on(next(each for each in SCRIPTS if "above-the-clay" in each["name"]))
    assert int(report["got"]) > int(report["expected"])
