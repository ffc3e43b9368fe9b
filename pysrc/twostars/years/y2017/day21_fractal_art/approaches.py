from twostars.progress import report
from twostars.spec import Approach

from .meta import SIDE
from .solution import START, Rules, enhanced


def whole_image(rules: Rules, *, iterations: int) -> int:
    sides = [3 ** (n // 3) * (3, 4, 6)[n % 3] for n in range(iterations + 1)]
    SIDE.check(sides[-1])
    image, done, work = START, 0, sum(side**2 for side in sides[:-1])
    for side in sides[:-1]:
        size, grown = 2 + side % 2, list[str]()
        for top in range(0, side, size):
            grown += enhanced(image[top : top + size], rules)
            done += size * side
            report(done, work)
        image = tuple(grown)
    return "".join(image).count("#")


APPROACHES = (
    Approach(
        "whole-image",
        "Draw the whole image",
        "O(2.08^iterations)",
        "Cuts the image into squares, looks each one up and joins the results.",
        whole_image,
        whole_image,
    ),
)
