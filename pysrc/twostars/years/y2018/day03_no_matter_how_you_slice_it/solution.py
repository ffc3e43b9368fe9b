"""No Matter How You Slice It: only the claims' edges matter, never their sizes."""

from twostars.errors import NoAnswer
from twostars.progress import share, tracked
from twostars.text import Text

from .fabric import Claim, Fabric


def parse(text: Text) -> list[Claim]:
    records = text.integer_records(
        r"#? ?(\d+) ?@ ?(\d+) ?, ?(\d+) ?: ?(0*[1-9]\d*) ?[x×] ?(0*[1-9]\d*)",
        "a claim such as “#7 @ 20,35: 12x9”, at least an inch each way",
    )
    text.distinct([record[0] for record in records], "The claim number")
    return [Claim(number, x, y, x + width, y + height) for number, x, y, width, height in records]


def part1(claims: list[Claim]) -> int:
    fabric = Fabric(claims)
    with share(0.8, 1):
        return fabric.contested_area()


def part2(claims: list[Claim]) -> int:
    fabric = Fabric(claims)
    with share(0.8, 1):
        return the_only([claim.id for claim in tracked(claims) if not fabric.is_contested(claim)])


def the_only(intact: list[int]) -> int:
    if not intact:
        raise NoAnswer("Every claim overlaps another.")
    if len(intact) > 1:
        raise NoAnswer(
            f"{len(intact):,} claims overlap no other, not just one: "
            f"the first are #{intact[0]} and #{intact[1]}."
        )
    return intact[0]
