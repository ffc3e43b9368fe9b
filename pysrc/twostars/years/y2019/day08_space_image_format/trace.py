"""The layers one by one: their digits counted, or the image filling in from the front."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.frames.ledgers import Ledger
from twostars.words import plural

from .solution import cut, layers, merged, part1, part2

LEGEND: Legend = {
    "0": ("black", "black"),
    "1": ("white", "white"),
    "2": ("transparent", "blue"),
    **dict.fromkeys("3456789", ("no colour", "bad")),
}


def trace(digits: str, part: int, *, width: int, height: int) -> Trace:
    stack = layers(digits, width, height)

    def picture(title: str, pixels: str) -> Panel:
        return grid(title, [row[:160] for row in cut(pixels, width)[:160]], LEGEND)

    if part == 1:
        ledger, best = Ledger("Digits", "Layer", "Zeros", "Ones", "Twos"), 1
        for number, layer in enumerate(stack, 1):
            counts = [layer.count(digit) for digit in "012"]
            best = number if counts[0] < stack[best - 1].count("0") else best
            caption = (
                f"Layer {number:,} has {plural(counts[0], 'zero')}; layer {best:,} has fewest."
            )
            shown = partial(picture, f"Layer {number:,}", layer)
            yield ledger.step(caption, [(number, "dim"), *counts], shown)
        answer, layer = part1(digits, width=width, height=height), stack[best - 1]
        caption = f"Layer {best:,} has the fewest zeros. Its ones times its twos make "
        caption += f"{layer.count('1'):,} × {layer.count('2'):,} = {answer:,}."
        yield Frame(caption, [picture(f"Layer {best:,}", layer)], answer)
        return
    message, image = part2(digits, width=width, height=height), stack[0]
    for number, layer in enumerate(stack, 1):
        image = merged([image, layer])
        caption = f"Layer {number:,} leaves {plural(image.count('2'), 'pixel')} transparent."
        yield Frame(caption, [picture(f"Layer {number:,}", layer), picture("The image", image)])
    framed = ["0" * width, *cut(image, width), "0" * width]
    final = grid("The image, on black", [f"0{row[:160]}0" for row in framed[:160]], LEGEND)
    yield Frame(f"The image reads {message.value}.", [final], message)
