"""Space Image Format: each pixel shows the first digit in its stack that is not a 2."""

from string import digits as decimal

from twostars.errors import NoAnswer
from twostars.lib.idioms import agreed
from twostars.lib.letters import spelled
from twostars.spec import Drawn
from twostars.text import Text
from twostars.words import plural


def parse(text: Text) -> str:
    return text.characters(decimal)


def part1(digits: str, *, width: int, height: int) -> int:
    stack = layers(digits, width, height)
    fewest = min(layer.count("0") for layer in stack)
    products = (checksum(layer) for layer in stack if layer.count("0") == fewest)
    return agreed(products, "", "Several layers have the fewest zeros, and their products differ.")


def part2(digits: str, *, width: int, height: int) -> Drawn:
    pixels = merged(layers(digits, width, height))
    if unknown := pixels.lstrip("01"):
        y, x = divmod(len(pixels) - len(unknown), width)
        what = "transparent in every layer" if unknown[0] == "2" else f"{unknown[0]}, no colour"
        raise NoAnswer(f"The pixel in column {x + 1}, row {y + 1} is {what}.")
    return spelled(cut(pixels.translate(str.maketrans("01", ".#")), width), "The image")


def layers(digits: str, width: int, height: int) -> list[str]:
    if len(digits) % (width * height):
        raise NoAnswer(
            f"Layers of {width} by {height} cannot be filled with {plural(len(digits), 'digit')}. "
            "Was the paste cut off, or has the image another width and height?"
        )
    return cut(digits, width * height)


def cut(digits: str, length: int) -> list[str]:
    return [digits[start : start + length] for start in range(0, len(digits), length)]


def checksum(layer: str) -> int:
    return layer.count("1") * layer.count("2")


def merged(stack: list[str]) -> str:
    digits, area = "".join(stack), len(stack[0])
    return "".join(digits[pixel::area].lstrip("2")[:1] or "2" for pixel in range(area))
