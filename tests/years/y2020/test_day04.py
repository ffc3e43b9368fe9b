import pytest

from twostars import InputError, solve
from twostars.years.y2020.day04_passport_processing import approaches, solution

ID = "2020/4"
LINE = "byr:1975 iyr:2012 eyr:2024 hgt:181cm hcl:#0a1b2c ecl:grn pid:000314159"
VALID = dict(field.split(":") for field in LINE.split())


@pytest.mark.parametrize("name", ["byr", "iyr", "eyr", "hgt"])
def test_the_patterns_accept_exactly_the_ranges(name):
    units = ["", "cm", "in"] if name == "hgt" else [""]
    for value in (f"{number}{unit}" for number in range(2_200) for unit in units):
        passport = VALID | {name: value}
        assert solution.part2([passport]) == approaches.is_valid(passport), value


@pytest.mark.parametrize(
    ("old", "new"), [("0a1b", "0A1B"), ("grn", "GRN"), ("159", "1590"), ("159", "15٩")]
)
def test_a_near_miss_is_complete_but_invalid(old, new):
    text = LINE.replace(old, new)
    assert (solve(ID, 1, text), solve(ID, 2, text)) == ("1", "0")


def test_cid_does_not_stand_in_for_another_field():
    assert solve(ID, 1, LINE.replace("byr", "cid")) == "0"


@pytest.mark.parametrize("extra", ["name:eve", "byr:1975"])
def test_an_unknown_field_or_the_same_value_again_changes_nothing(extra):
    text = f"{LINE} {extra}\n\n{LINE.replace('pid', 'pin')}"
    assert solve(ID, 1, text) == solve(ID, 2, text) == "1"


def test_unknown_fields_alone_are_not_passports():
    with pytest.raises(InputError):
        solve(ID, 1, "depth: 510")


def test_spaces_round_a_colon_are_allowed():
    assert solve(ID, 2, LINE.replace(":", " : ")) == "1"


@pytest.mark.parametrize("line", ["byr:1980", "CID:7", "cid:", "cid", "cid: byr:1980"])
def test_a_field_needs_a_name_and_one_value(line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, f"{LINE}\n{line}\n")
    assert refusal.value.line == 2
