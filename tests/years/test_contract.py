"""What holds for every puzzle in the catalogue. A new puzzle gets these tests unasked."""

import copy
import inspect
import json
import re
from contextlib import suppress
from importlib.resources import files
from itertools import pairwise
from random import Random

import pytest

import twostars
from tests.support import every_puzzle, read, small_params, small_sizes
from twostars import catalog
from twostars.errors import Unsuited
from twostars.kernel import engines
from twostars.kernel.function import Kernel
from twostars.services import detection, solving, watching
from twostars.spec import Approach
from twostars.text import Paste

SEEDS = 4


def small_inputs(puzzle, seeds=SEEDS):
    for size in small_sizes(puzzle):
        for seed in range(seeds):
            yield solving.generated(puzzle, size, seed, rare=seed % 2 == 1), Random(size + seed)


@every_puzzle
def test_every_approach_agrees_with_the_oracle(puzzle):
    listed = puzzle.approaches
    oracle = getattr(catalog.module(puzzle, "approaches"), "ORACLE", listed[0])
    answered = set()
    for text, rng in small_inputs(puzzle):
        reading = read(puzzle, text)
        untouched = copy.deepcopy(reading.data)
        for part in puzzle.parts:
            params = small_params(puzzle, rng, part)
            keywords = solving.arguments(puzzle, part, params)
            expected = solving.written(oracle.function(part)(reading.data, **keywords))
            for approach in listed:
                with suppress(Unsuited):
                    got = solving.run(reading, part, approach.name, params).answer
                    assert got == expected, (approach.name, part, params, text)
                    answered.add((approach.name, part))
            assert solving.run(reading, part, None, params).answer == expected
        assert reading.data == untouched
    assert len(answered) == len(listed) * len(puzzle.parts)


@every_puzzle
def test_kernels_agree_with_their_interpreted_source(puzzle):
    text, rng = next(small_inputs(puzzle))
    for part in puzzle.parts:
        params = small_params(puzzle, rng, part)
        compiled = solving.run(read(puzzle, text), part, None, params)
        with engines.interpreted():
            plain = solving.run(read(puzzle, text), part, None, params)
        assert (plain.answer, plain.engine) == (compiled.answer, "python")
        assert compiled.engine == "python" or puzzle.approaches[-1].kernel
    for value in vars(catalog.module(puzzle, "solution")).values():
        assert not isinstance(value, Kernel) or value.program.wasm


@every_puzzle
def test_a_generated_input_of_real_size_is_detected_and_solved(puzzle):
    text = twostars.generate(puzzle.id, seed=1)
    assert text == twostars.generate(puzzle.id, seed=1) != twostars.generate(puzzle.id, seed=2)
    assert text.endswith("\n")
    assert detection.identify(Paste(text)).puzzle is puzzle
    assert detection.has_real_shape(puzzle, Paste(text))
    for part in puzzle.parts:
        steps = []
        assert twostars.solve(puzzle.id, part, text, progress=lambda *s, to=steps: to.append(s))
        assert all(a[0] < b[0] and a[1] == b[1] for a, b in pairwise(steps))
        assert not steps or steps[-1][0] == steps[-1][1]


@every_puzzle
def test_only_rare_inputs_hold_what_real_ones_never_do(puzzle):
    rarity = catalog.module(puzzle, "generate").rarity
    for size in small_sizes(puzzle):
        for seed in range(SEEDS):
            text = twostars.generate(puzzle.id, size=size, seed=seed)
            assert rarity(read(puzzle, text).data) is None, text
            assert puzzle.id in twostars.detect(text)


def saved_forms(text, keep_spaces):
    lines = text.splitlines()
    yield from (text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.rstrip("\n"))
    yield from ("\ufeff" + text, text.encode("utf-8-sig"), text.encode("utf-16"))
    yield from (text.encode("utf-16-le"), text.encode("utf-16").decode("latin-1"))
    yield from (f"\n \n{text}\n\t\n", f"```text\n{text}```\n", text.replace("\n", "  \n"))
    yield from (text.replace(" ", "\xa0"), text.replace("\n", "\u200b\n"))
    yield text.replace("-", "\u2212").replace('"', "\u201d")
    if not keep_spaces:
        yield from ("\n".join(indent + line for line in lines) for indent in ("    ", "\t"))
        yield from (text.replace(" ", "\t"), text.replace(" ", "  "))


@every_puzzle
def test_each_saved_form_reads_as_the_clean_text(puzzle):
    text = twostars.generate(puzzle.id, size=small_sizes(puzzle)[-1])
    clean = read(puzzle, text).data
    for form in saved_forms(text, catalog.meta(puzzle).keep_spaces):
        assert read(puzzle, form).data == clean, form


def damaged(text, rng):
    lines, place = text.splitlines(keepends=True), rng.randrange(len(text))
    row = rng.randrange(len(lines))
    number = rng.choice(list(re.finditer(r"\d+|$", text)))
    other = rng.choice(["0", "1", "-1", "-7", str(2**31), str(2**63), "9" * 30])
    return rng.choice(
        [
            text[:place],
            text[place:],
            text[:place] + text[place + 1 :],
            text[:place] + rng.choice(text) + text[place + 1 :],
            text[:place] + rng.choice("0 -,(#x\n²é") + text[place:],
            text[: number.start()] + other + text[number.end() :],
            "".join(lines[:row] + lines[row + 1 :]),
            "".join(lines[: row + 1] + lines[row:]),
            "".join(lines[:row]),
            "".join(rng.sample(lines, len(lines))),
        ]
    )


class Enough(Exception):
    """Stops a run that is long, but reports its progress."""


def at_most(reports):
    left = iter(range(reports))

    def progress(done, total):
        if next(left, None) is None:
            raise Enough

    return progress


@every_puzzle
def test_a_damaged_input_gives_an_answer_or_a_puzzle_error(puzzle):
    refused = 0
    for text, rng in small_inputs(puzzle, seeds=2):
        for _ in range(8):
            broken = damaged(text, rng)
            for part in puzzle.parts:
                params = small_params(puzzle, rng, part)
                try:
                    answer = twostars.solve(
                        puzzle.id, part, broken, params=params, progress=at_most(60)
                    )
                    assert isinstance(answer, str)
                except twostars.PuzzleError as error:
                    assert error.line is None or 1 <= error.line <= broken.count("\n") + 1
                    refused += 1
                except Enough:
                    pass
    assert refused


@every_puzzle
def test_the_step_through_ends_at_the_answer(puzzle):
    for text, rng in list(small_inputs(puzzle, seeds=2))[::3]:
        reading = read(puzzle, text)
        for part in puzzle.parts:
            params = small_params(puzzle, rng, part)
            film = watching.record(reading, part, params)
            assert film.answer == solving.run(reading, part, None, params).answer
            for frame in map(json.loads, film.frames):
                assert frame["caption"] and 1 <= len(frame["panels"]) <= 3


@every_puzzle
def test_what_is_declared_matches_the_solution(puzzle):
    solution, approaches = catalog.module(puzzle, "solution"), puzzle.approaches
    oracle = getattr(catalog.module(puzzle, "approaches"), "ORACLE", approaches[0])
    assert all(isinstance(approach, Approach) for approach in approaches)
    assert len({approach.name for approach in approaches}) == len(approaches)
    for part in puzzle.parts:
        function = getattr(solution, f"part{part}")
        keywords = list(inspect.signature(function).parameters.values())[1:]
        assert {k.name: k.default for k in keywords} == solving.arguments(puzzle, part, None)
        assert approaches[-1].function(part) is function
        assert oracle.function(part) not in (None, function)
    for parameter in puzzle.parameters:
        with pytest.raises(twostars.TooLarge):
            solving.arguments(
                puzzle, min(parameter.defaults), {parameter.name: parameter.maximum + 1}
            )


@every_puzzle
def test_the_notes_have_their_sections(puzzle):
    notes = files(puzzle._package).joinpath("notes.md").read_text("utf-8")
    headings = re.findall(r"^## (.*)", notes, re.MULTILINE)
    assert headings == ["Hint", "The idea", "Cost", "Usual mistakes"]
