from random import Random

import pytest

from twostars import InputError, TooLarge, catalog, generate, solve
from twostars.text import Paste
from twostars.years.y2018.device import loops, machine
from twostars.years.y2018.device.instructions import BITS, OPERATIONS, Instruction, execute, formula
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.patterns import fill, find
from twostars.years.y2018.device.programs import INSTRUCTIONS, Program, read_program

ROLES = ("ip", "factor", "other", "number", "flag", "total")


def program(source):
    return read_program(Paste(source.replace("; ", "\n")).text("lower"))


def stepped(program, registers, most):
    steps = 0
    while steps < most and not program.halted(registers):
        program.step(registers)
        steps += 1
    return steps


def test_each_operation():
    results = []
    for name in OPERATIONS:
        execute(name, 1, 2, 0, registers := [9, 6, 3])
        results.append(registers[0])
    assert results == [9, 8, 18, 12, 2, 2, 7, 6, 6, 1, 0, 1, 1, 0, 0, 0]
    assert formula(Instruction("gtir", 7, 2, 3)) == "r3 = 7 > r2"


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("#ip 6; seti 0 0 0", 1),
        ("#ip 1; seti 0 0 0; addr 6 0 0", 3),
        ("#ip 1; seti 9 9 -1", 2),
        ("#ip 1; subi 0 0 0", 2),
        ("#ip 1; seti 0 0", 2),
        ("#ip 1", None),
    ],
)
def test_a_bad_program_is_refused_at_its_line(source, line):
    with pytest.raises(InputError) as refusal:
        program(source)
    assert refusal.value.line == line


@pytest.mark.parametrize("pattern", [loops.FACTOR_TEST, loops.DIVISOR_SUM, loops.DIVISION])
def test_a_leap_does_what_the_loop_does_under_any_registers_and_order(pattern):
    rng, leaps = Random(1), 0
    for _ in range(120):
        names = dict(zip(ROLES, rng.sample(range(6), 6)))
        names |= {"quotient": names["other"], "DIVISOR": rng.randint(-1, 4), "EXIT": 50}
        pointer, code = program(fill("seti 0 0 flag;" + pattern, names, lambda: rng.randrange(9)))
        for at, (name, a, b, c) in enumerate(code):
            if name in ("addr", "mulr", "eqrr") and rng.random() < 0.5:
                code[at] = Instruction(name, b, a, c)
        looping = Program(pointer, code)
        loop = loops.recognised(looping)[1]
        registers = [rng.randint(-2, 12) for _ in range(6)]
        registers[pointer] = 1
        expected = list(registers)
        if leap := loop.leap(registers, loop.names):
            assert stepped(looping, expected, leap.steps) == leap.steps
            leaps += 1
        assert registers == expected
    assert leaps > 20


def test_a_loop_that_shares_a_register_or_jumps_elsewhere_is_not_recognised():
    names = dict(zip(ROLES, range(6)))
    for pattern, used, found in [
        (loops.FACTOR_TEST, names, 1),
        (loops.FACTOR_TEST, names | {"total": names["number"]}, 0),
        (loops.FACTOR_TEST.replace("@-9", "@-8"), names, 0),
        (loops.FACTOR_TEST.replace("gtrr other number", "gtrr number other"), names, 0),
    ]:
        assert len(list(find(loops.FACTOR_TEST, program(fill(pattern, used, int))))) == found


def test_the_kernel_agrees_with_single_steps_on_random_programs():
    rng, compared = Random(2), 0
    for _ in range(40):
        body = []
        for name in rng.choices(list(OPERATIONS), k=6):
            number = rng.choice([-3, 2, 7, 2**31, 2**61, -(2**62), 2**70])
            a, b = (rng.randrange(6) if flag else number for flag in OPERATIONS[name][2:])
            body.append(f"{name} {a} {b} {rng.randrange(3)}")
        counter = "addi 3 1 3; gtri 3 150 4; addr 4 5 5; seti -1 0 5"
        looping = program("; ".join(["#ip 5", *body, counter]))
        expected, registers = looping.start(1), looping.start(1)
        try:
            steps = stepped(looping, expected, 10_000)
        except TooLarge:
            continue
        with Machine(looping) as running:
            assert (running.run(registers), registers) == (steps, expected)
        compared += 1
    assert compared > 20


@pytest.mark.parametrize("mask", [0, 7, 2**18 - 1])
def test_a_circle_is_found(mask):
    circle = program(f"#ip 5; seti 9 0 2; addi 1 1 1; bani 1 {mask} 1; seti 0 0 5")
    with Machine(circle) as running:
        assert running.run(circle.start(0)) is None


def test_an_endless_count_is_stopped_at_the_limit(monkeypatch):
    monkeypatch.setattr(machine, "WORK", machine.WORK._replace(most=2_000_000))
    counting = program("#ip 5; addi 1 1 1; seti -1 0 5")
    with pytest.raises(TooLarge, match="2,000,000 steps"), Machine(counting) as running:
        running.run(counting.start(0))


@pytest.mark.parametrize("approach", ["interpret", "compiled-interpreter"])
@pytest.mark.parametrize("puzzle", ["2018/19", "2018/21"])
def test_an_approach_without_leaps_has_a_limit(monkeypatch, puzzle, approach):
    monkeypatch.setattr(machine, "UNAIDED", machine.UNAIDED._replace(most=1_000))
    with pytest.raises(TooLarge, match="1,000 instructions"):
        solve(puzzle, 2, generate(puzzle, size=16), approach=approach)


@pytest.mark.parametrize("puzzle", ["2018/19", "2018/21"])
def test_the_puzzles_list_the_limits_of_the_device(puzzle):
    listed = " ".join(map(str, catalog.meta(catalog.find(puzzle)).limits))
    for limit in (BITS, INSTRUCTIONS, machine.WORK, machine.UNAIDED):
        assert f" {limit.most:,} " in listed
