from twostars.lib.assigning import eliminations, every_assignment


def test_every_assignment_is_listed_once():
    ways = every_assignment({"a": [1, 2], "b": [1, 2, 3], "c": [2, 3]})
    assert [tuple(way.values()) for way in ways] == [(1, 2, 3), (1, 3, 2), (2, 1, 3)]


def test_elimination_goes_as_far_as_it_is_forced():
    options = {"a": [1, 2], "b": [1], "c": [2, 3, 4], "d": [3, 4]}
    assert list(eliminations(options)) == [("b", 1), ("a", 2)]
