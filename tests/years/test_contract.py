"""What holds for every puzzle in the catalogue. A new puzzle gets these tests unasked."""

import copy
import json
import re
from contextlib import suppress
from functools import cache
from itertools import pairwise

import pytest

import twostars
from tests.support import (
    each_puzzle,
    every_puzzle,
    read,
    small_inputs,
    small_params,
    small_sizes,
    trial,
)
from twostars import catalog
from twostars.errors import Unsuited
from twostars.kernel import engines
from twostars.services import solving, watching

SEEDS = 4
MOST_ITEMS = {"table": ("rows", 30), "graph": ("nodes", 60), "ring": ("items", 64)}


@every_puzzle
def test_every_approach_agrees_with_the_oracle(puzzle):
    listed, answered = puzzle.approaches, set()
    oracles = {p: trial(puzzle)[p - 1] or listed[0].function(p) for p in puzzle.parts}
    assert all(oracles[p] not in (None, listed[-1].function(p)) for p in puzzle.parts)
    for text, rng in small_inputs(puzzle):
        reading = read(puzzle, text)
        untouched = copy.deepcopy(reading.data)
        for part in puzzle.parts:
            params = small_params(puzzle, rng, part)
            keywords = solving.arguments(puzzle, part, params)
            expected = solving.written(oracles[part](reading.data, **keywords))
            for approach in listed:
                if approach.function(part) not in (None, oracles[part]):
                    with suppress(*[Unsuited] * (approach is not listed[-1])):
                        got = solving.run(reading, part, approach.name, params).answer
                        assert got == expected, (approach.name, part, params, text)
                        answered.add(approach.function(part))
        assert reading.data == untouched
    functions = {approach.function(part) for approach in listed for part in puzzle.parts}
    assert functions - {None, *oracles.values()} == answered


@each_puzzle(lambda puzzle: catalog.meta(puzzle).way.kernel)
def test_kernels_agree_with_their_interpreted_source(puzzle):
    compiled = 0
    for text, rng in small_inputs(puzzle, seeds=1):
        for part in puzzle.parts:
            params = small_params(puzzle, rng, part)
            name = trial(puzzle).compiled
            outcome = solving.run(read(puzzle, text), part, name, params)
            if outcome.engine != "python":
                compiled += 1
                with engines.interpreted():
                    plain = solving.run(read(puzzle, text), part, name, params)
                assert (plain.answer, plain.engine) == (outcome.answer, "python")
    assert compiled


def assert_drawable(film):
    for written in film.frames:
        frame = json.loads(written)
        assert frame["caption"] and 1 <= len(frame["panels"]) <= 3 and len(written) < 100_000
        for panel in frame["panels"]:
            if panel["kind"] == "grid":
                assert set("".join(panel["rows"])) <= {*panel["legend"], " "} or panel["letters"]
            elif panel["kind"] in MOST_ITEMS:
                field, most = MOST_ITEMS[panel["kind"]]
                assert len(panel[field]) <= most


@every_puzzle
def test_a_generated_input_of_real_size_is_solved_and_shown(puzzle):
    text = twostars.generate(puzzle.id, seed=1)
    assert text == twostars.generate(puzzle.id, seed=1) != twostars.generate(puzzle.id, seed=2)
    assert text.endswith("\n")
    reading = read(puzzle, text)
    assert catalog.generator(puzzle).rarity(reading.data) is None
    for part in puzzle.parts:
        steps = []
        outcome = solving.run(reading, part, progress=lambda *s, to=steps: to.append(s))
        assert outcome.engine == "python" or catalog.meta(puzzle).way.kernel
        assert all(a[0] < b[0] and a[1] == b[1] for a, b in pairwise(steps))
        assert not steps or steps[-1][0] == steps[-1][1]
        assert len(steps) >= 20 or part not in trial(puzzle).long
        film = watching.record(reading, part)
        assert film.answer == outcome.answer
        assert_drawable(film)


@each_puzzle(lambda puzzle: catalog.meta(puzzle).long_run)
def test_a_long_run_reports_from_its_start_and_can_be_stopped(puzzle):
    shares = []

    def progress(done, total):
        shares.append(done / total)
        if len(shares) == 3:
            raise Enough

    with pytest.raises(Enough):
        text, params = twostars.generate(puzzle.id), catalog.meta(puzzle).long_run
        twostars.solve(puzzle.id, puzzle.parts[-1], text, params=params, progress=progress)
    assert shares[-1] < 0.5


@each_puzzle(lambda puzzle: catalog.has(puzzle, "mistakes"))
def test_each_mistake_shows_on_a_generated_input(puzzle):
    @cache
    def solved(size, seed, part):
        reading = read(puzzle, solving.generated(puzzle, size, seed % SEEDS, rare=seed >= SEEDS))
        return reading.data, solving.run(reading, part).answer

    def shows(mistake, size, seed):
        data, right = solved(size, seed, mistake.part)
        with suppress(twostars.PuzzleError):
            wrong = mistake.function(data, **catalog.meta(puzzle).defaults(mistake.part))
            return solving.written(wrong) != right

    sizes = [*small_sizes(puzzle), None]
    for mistake in catalog.mistakes(puzzle):
        assert re.fullmatch(r"You get this if .*[.”]", mistake.sentence), mistake.name
        tries = ((size, seed) for seed in range(2 * SEEDS) for size in sizes)  # rare ones last
        assert any(shows(mistake, size, seed) for size, seed in tries), mistake.name


@every_puzzle
def test_only_rare_inputs_hold_what_real_ones_never_do(puzzle):
    rarity = catalog.generator(puzzle).rarity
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
def test_a_number_too_long_for_python_is_refused_or_read(puzzle):
    text, rng = next(small_inputs(puzzle))
    numbers = list(re.finditer(r"\d+|$", text))
    for number in [numbers[0], *rng.sample(numbers, min(len(numbers), 12))]:
        try:
            read(puzzle, text[: number.start()] + "7" * 5_000 + text[number.end() :])
        except twostars.PuzzleError as error:
            assert len(str(error)) < 500


@every_puzzle
def test_the_step_through_ends_at_the_answer(puzzle):
    for text, rng in list(small_inputs(puzzle, seeds=2))[::3]:
        reading = read(puzzle, text)
        for part in puzzle.parts:
            params = small_params(puzzle, rng, part)
            film = watching.record(reading, part, params)
            assert film.answer == solving.run(reading, part, None, params).answer
            assert_drawable(film)
