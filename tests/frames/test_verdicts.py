from twostars.frames import cells
from twostars.frames.verdicts import ROWS, Verdict, clipped, tally


def test_a_tally_shows_the_latest_rows_and_ends_at_the_total():
    def judge(index):
        return Verdict(index, "Judged.", [index], lambda: cells("Record", [index]))

    *steps, last = tally(20, judge, ["Score"], "{} in all.".format)
    assert (len(steps), last.answer, last.caption) == (20, 190, "190 in all.")
    rows = last.panels[1]["rows"]
    assert (len(rows), rows[-1][-1]) == (ROWS, ("190", "gold"))


def test_only_a_long_text_is_clipped():
    assert (clipped("abcd", 4), clipped("abcde", 4)) == ("abcd", "abc…")
