from random import Random

import pytest

from twostars import InputError, TooLarge, solve

ID = "2018/20"


def rooms(regex):
    return int(solve(ID, 2, regex, params={"min_doors": 0}))


def random_regex(rng, depth):
    """A regex, with every route that it matches."""
    regex, routes = "", {""}
    for _ in range(rng.randint(0, 3)):
        if depth and rng.random() < 0.5:
            branches = [random_regex(rng, depth - 1) for _ in range(rng.randint(1, 3))]
            piece = "(" + "|".join(text for text, _ in branches) + ")"
            ways = set().union(*(ways for _, ways in branches))
        else:
            piece = "".join(rng.choices("NESW", k=2))
            ways = {piece}
        regex, routes = regex + piece, {route + way for route in routes for way in ways}
    return regex, routes


def test_a_regex_means_its_routes():
    rng = Random(1)
    for _ in range(60):
        regex, routes = random_regex(rng, 2)
        listed = f"^{'|'.join(sorted(routes))}$"
        assert rooms(f"^{regex}$") == rooms(listed)
        assert solve(ID, 1, f"^{regex}$") == solve(ID, 1, listed, approach="map-then-search")


def test_a_route_goes_on_from_every_branch():
    assert rooms("^(N|S)E$") == 5
    assert solve(ID, 1, "^(NNN|S|)EE$") == "5"


def test_a_later_door_shortens_the_way_to_earlier_rooms():
    assert solve(ID, 1, "^NNEESSWW$") == "4"


def test_the_empty_regex_has_one_room():
    assert (solve(ID, 1, "^$"), rooms("^$")) == ("0", 1)


def test_deep_nesting_and_many_detours():
    assert solve(ID, 1, "^" + "E(N|" * 20_000 + ")" * 20_000 + "$") == "20001"
    assert solve(ID, 2, "^" + "E(NS|)" * 1_000 + "$") == "3"


def test_a_wrapped_regex_is_joined():
    assert solve(ID, 1, "^nn(e|\nww) n$") == "5"


@pytest.mark.parametrize(
    ("text", "line"),
    [("NE$", 1), ("^N\nE", 2), ("^N(E\nW$", 1), ("^N\n)$", 2), ("^N\nX\n$", 2), ("^N$\n^S$", 2)],
)
def test_a_bad_regex_is_refused_at_its_line(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line


def test_routes_that_multiply_are_refused():
    doubling = "".join(f"({'E' * 2**n}|)({'S' * 2**n}|)" for n in range(12))
    with pytest.raises(TooLarge):
        solve(ID, 1, f"^{doubling}$")
