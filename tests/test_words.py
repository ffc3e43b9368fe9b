from twostars.words import clipped, listed, plural


def test_only_a_long_text_is_clipped():
    assert (clipped("abcd", 4), clipped("abcde", 4)) == ("abcd", "abc…")


def test_counts_and_lists():
    assert (plural(1, "bag"), plural(1024, "box", "boxes")) == ("1 bag", "1,024 boxes")
    assert (listed("a"), listed("abc", "or")) == ("a", "a, b or c")
