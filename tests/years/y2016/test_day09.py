import re
from random import Random

import twostars
from tests.support import Trial


def written_out(file, again):
    length = 0
    while file:
        if marker := re.match(r"\((\d+)x(\d+)\)", file):
            size, file = int(marker[1]), file[marker.end() :]
            data, file = file[:size] * int(marker[2]), file[size:]
            length, file = (length, data + file) if again else (length + len(data), file)
        else:
            length, file = length + 1, file[1:]
    return length


TRIAL = Trial(lambda f: written_out(f, False), lambda f: written_out(f, True), sizes=[1, 2, 3])


def test_markers_that_cut_each_other():
    rng = Random(9)
    for _ in range(100):
        pieces = (
            f"({rng.randint(0, 7)}x{rng.randint(0, 2)}){'AB'[: rng.randint(1, 2)]}" for _ in "12"
        )
        file = "".join(pieces) + "CDEFGHI"
        assert twostars.solve("2016/9", 2, file) == str(written_out(file, True)), file
