import pytest

from twostars import InputError, NoAnswer, TooLarge, generate, solve

ID = "2018/16"


def sample(before, instruction, after):
    return f"Before: {before}\n{instruction}\nAfter:  {after}\n\n"


SETI = sample([0, 0, 0, 0], "5 9 7 0", [9, 0, 0, 0])  # no register 9, so only seti fits
ADD_OR_OR = sample([4, 0, 0, 0], "2 0 9 1", [4, 13, 0, 0])  # addi or bori
MULR = sample([5, 7, 0, 0], "3 0 1 2", [5, 7, 35, 0])


def test_an_input_that_is_no_register_rules_out_the_operations_that_need_one():
    counts = [solve(ID, 1, SETI + ADD_OR_OR, params={"min_operations": n}) for n in (1, 2, 3)]
    assert counts == ["2", "1", "0"]


def test_a_sample_that_changes_another_register_fits_nothing():
    text = sample([0, 0, 0, 0], "1 0 0 0", [0, 1, 0, 0]) + "1 0 0 0"
    assert solve(ID, 1, text) == "0"
    with pytest.raises(NoAnswer, match="opcode 1"):
        solve(ID, 2, text)


def test_an_open_opcode_does_no_harm_if_its_readings_agree():
    assert solve(ID, 2, SETI + ADD_OR_OR + "5 8 0 0\n2 0 3 0") == "11"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (SETI + ADD_OR_OR + "5 9 0 0\n2 0 3 0", "do not settle"),
        (SETI, "no program"),
        (SETI + SETI.replace("5 9", "6 9") + "5 0 0 0", "of its own"),
        (MULR + "3 -1 0 0", "does not exist"),
    ],
)
def test_no_answer(text, why):
    with pytest.raises(NoAnswer, match=why):
        solve(ID, 2, text)


def test_numbers_pass_64_bits_up_to_the_limit():
    start = SETI + MULR + "5 3 0 0\n"
    assert solve(ID, 2, start + "3 0 0 0\n" * 7) == str(3**128)
    with pytest.raises(TooLarge):
        solve(ID, 2, start + "3 0 0 0\n" * 40)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (SETI + "16 0 0 0", 5),
        (SETI + "1 0 0 4", 5),
        (SETI + "Before: [0, 0, 0, 0]\n1 0 0 0", 6),
        (SETI + "1 0 0 0\n" + SETI, 6),
        (SETI.replace("[9, 0,", "[9,"), 3),
    ],
)
def test_a_bad_line_is_named(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line


def test_blank_lines_and_spaces_after_commas_are_optional():
    text = generate(ID, size=30)
    assert solve(ID, 2, text.replace("\n\n", "\n").replace(", ", ",")) == solve(ID, 2, text)
