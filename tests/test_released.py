"""What programs written against a release rely on. released.json holds `list --json` as it was
released, and hashes of the generators' texts."""

import hashlib
import json
import subprocess
import sys

import pytest

import twostars
from tests.support import ROOT, label

RELEASED = json.loads((ROOT / "tests" / "released.json").read_text("utf-8"))
each_released = pytest.mark.parametrize("pin", RELEASED, ids=lambda pin: label(pin["listed"]["id"]))


@pytest.fixture(scope="module")
def listed():
    command = [sys.executable, "-m", "twostars", "list", "--json"]
    lines = subprocess.check_output(command, cwd=ROOT / "pysrc").splitlines()
    return {entry["id"]: entry for entry in map(json.loads, lines)}


def kept(old, new, *facts):
    """Every key is still there with its type, and the facts with their values. Wording is free."""
    assert {key: type(new.get(key)) for key in old} == {key: type(old[key]) for key in old}
    assert [new[fact] for fact in facts] == [old[fact] for fact in facts]


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


def test_the_pins_are_all_there():
    assert sum(len(pin["listed"]["approaches"]) for pin in RELEASED) == 129
    assert sum(len(pin["listed"]["parameters"]) for pin in RELEASED) == 36


@each_released
def test_the_listing_keeps_what_was_released(pin, listed):
    old = pin["listed"]
    new = listed[old["id"]]
    kept(old, new, "title", "parts")
    for approach in old["approaches"]:
        kept(approach, by_name(new["approaches"])[approach["name"]], "parts")
    for parameter in old["parameters"]:
        now = by_name(new["parameters"])[parameter["name"]]
        kept(parameter, now, "defaults")
        assert now["minimum"] <= parameter["minimum"] <= parameter["maximum"] <= now["maximum"]


@each_released
def test_a_size_and_a_seed_give_the_text_that_they_gave(pin):
    for size, seed, digest in pin["generated"]:
        text = twostars.generate(pin["listed"]["id"], size=size, seed=seed)
        assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest, (size, seed)
