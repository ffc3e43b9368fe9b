"""The image spreading into a background that may blink."""

from functools import partial

from twostars.frames import Frame, Legend, Trace, grid, window
from twostars.words import plural

from .solution import Scan, count_lit, images

LEGEND: Legend = {".": ("dark", "empty"), "#": ("lit", "blue")}
SIDE = 204  # pixels that are drawn at most: a real image fits


def trace(scan: Scan, part: int, *, steps: int) -> Trace:
    width, height = len(scan.rows[0]) + 2 * steps + 2, len(scan.rows) + 2 * steps + 2
    across, down = window(width, width // 2, SIDE), window(height, height // 2, SIDE)

    def frame(caption: str, image: bytes, answer: int | None = None) -> Frame:
        pixels = image.decode().translate({0: ".", 1: "#"})
        rows = (pixels[y * width + across.start : y * width + across.stop] for y in down)
        title = "The image" + " (in part)" * (max(width, height) > SIDE)
        return Frame(caption, [grid(title, rows, LEGEND)], answer)

    for step, image in enumerate(images(scan, steps)):
        if step == 1 or not image[0]:  # a lit background is shown once, lest the film flash
            lit = (
                "the endless background is" if image[0] else f"{image.count(1):,} of the pixels are"
            )
            yield partial(frame, f"After {plural(step, 'step')}, {lit} lit.", image)
    answer = count_lit(image)
    yield frame(f"The final image has {plural(answer, 'lit pixel')}.", image, answer)
