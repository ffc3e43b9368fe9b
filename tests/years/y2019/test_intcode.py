"""The machine, the assembler and the disassembler that twelve days share."""

from contextlib import nullcontext

import pytest

import twostars
from tests.years.y2019.plain import Plain
from twostars.errors import NoAnswer, TooLarge
from twostars.kernel import engines
from twostars.years.y2019.intcode import core
from twostars.years.y2019.intcode.assembler import assemble
from twostars.years.y2019.intcode.disassembler import disassembled, transcript
from twostars.years.y2019.intcode.machine import Computer, outputs, printed

SUMS = assemble("again: read x; [5000] = [5000] + x; write [5000]; goto again")


@pytest.fixture(params=[nullcontext, engines.interpreted], ids=["compiled", "interpreted"])
def engine(request):
    with request.param():
        yield


def test_a_machine_pauses_for_input_and_its_copy_goes_its_own_way(engine):
    with Computer() as computer:
        machine = computer.load(SUMS)
        assert (machine.run([1, 2]), machine.state) == ([1, 3], core.WAITING)
        twin = machine.copy()
        assert (twin.run([10]), machine.run([100]), twin.run([10])) == ([13], [103], [23])


def test_memory_that_moves_keeps_its_numbers_and_leaves_the_neighbour_alone(engine):
    with Computer() as computer:
        first, second = computer.load(SUMS), computer.load(SUMS)
        assert (first.run([4]), second.run([5]), first.run([4])) == ([4], [5], [8])


def test_a_run_that_is_cut_short_keeps_its_inputs(engine):
    with Computer() as computer:
        machine = computer.load(SUMS)
        assert machine.run([1, 2, 3], most=4) == [1]
        assert (machine.state, machine.run()) == (core.PAUSED, [3, 6])


@pytest.mark.parametrize(
    ("program", "says"),
    [
        ([104, 0, 77], "At address 2, the instruction 77 is not one"),
        ([104, 0], "At address 2, the instruction 0 is not one"),
        ([-99], "the instruction -99 is not one"),
        ([22301, 0, 0, 0], "not one"),
        ([1301, 0, 0, 0], "has a mode"),
        ([11101, 1, 1, 0], "write to an immediate"),
        ([103, 0], "write to an immediate"),
        ([109, -5, 204, 4], "At address 2, the instruction 204 uses a negative address"),
        ([1105, 1, -1], "jumps to a negative"),
    ],
)
def test_a_fault_names_the_address_and_the_instruction(engine, program, says):
    with pytest.raises(NoAnswer, match=says):
        outputs(program)


def test_a_value_past_64_bits_is_refused(engine):
    assert outputs([1101, 2**63 - 2, 1, 0, 4, 0, 99]) == [2**63 - 1]
    with pytest.raises(TooLarge, match=r"At address 0, .* past 64 bits"):
        outputs([1101, 2**63 - 1, 1, 0, 4, 0, 99])


def test_an_endless_program_is_refused():
    with pytest.raises(TooLarge, match="instructions"):
        outputs([1105, 1, 0])
    with pytest.raises(TooLarge, match="outputs"):
        outputs([104, 0, 1105, 1, 0])


def test_the_assembler_s_longer_statements():
    source = r"""
        base end; again: x = table[k]; x = x - 1; table[k] = x; call show
        k = k + 1; if k < 3 goto again
        say "!; \n"; halt
        show: y = table[k]; write y; return
    """
    assert printed(Plain(assemble(source, table=b"IBM")).run()) == "HAL!; \n"


def test_what_is_disassembled_assembles_to_the_same_numbers():
    program = [21101, 3, -4, 7, 1206, -2, 9, 203, 0, 4, 11, 2107, 5, 1, 0, 109, 8, 99]
    assert assemble("\n".join(step.meaning for step in disassembled(program))) == program


def test_a_transcript_shows_what_the_addresses_hold():
    assert list(transcript([109, 9, 203, -2, 204, -2, 99], [7])) == [
        "At 0, 109,9 means “base 9”.",
        "At 2, 203,-2 means “read [base-2]”, where base is 9 and the input is 7.",
        "At 4, 204,-2 means “write [base-2]”, where base is 9 and [7] is 7.",
        "At 6, 99 means “halt”.",
    ]


def test_another_day_s_program_is_named():
    with pytest.raises(twostars.InputError, match="2019/9"):
        twostars.solve("2019/5", 1, twostars.generate("2019/9"))


def test_crab_positions_that_spell_a_program_are_not_taken_for_one():
    crabs = "1101,1,29,67,1102,0,1,65,99," + ",".join(map(str, range(991)))
    assert not [found for found in twostars.detect(crabs) if found.startswith("2019")]
