"""A little adventure: a tree of rooms, items that weigh powers of two, and the five known traps.

It prints the headings and key phrases that solutions look for.
"""

from itertools import product
from random import Random

from twostars.lib.points import COMPASS, ORIGIN, SIDES, Point

from ..intcode.assembler import assemble
from ..intcode.reading import written

PLACES = [
    " ".join(words)
    for words in product(
        ("Upper", "Lower", "Fore", "Aft", "Spare"),
        ("Galley", "Hold", "Bridge", "Workshop", "Laundry", "Library", "Garden", "Dock"),
    )
]
THINGS = [
    "teapot",
    "brass key",
    "snow globe",
    "mitten",
    "sextant",
    "rubber duck",
    "lantern",
    "tin whistle",
    "yarn",
]
TRAPS = ["giant electromagnet", "infinite loop", "molten lava", "photons", "escape pod"]
# Commands are numbered: four doors, inv, then take and drop for each item. The traps come first.
GAME = r"""
    base stack; [base+1] = 0 + 0; call look
    prompt: say "\nCommand?\n"; line = stack + 20; k = 0
    letter: read mark; if mark == 10 goto entered
    line[k] = mark; if 40 < k goto letter; k = k + 1; goto letter
    entered: line[k] = 0; which = -1
    next: which = which + 1; if which == known goto unknown
    words = commands[which]; k = 0
    compare: mark = line[k]; wanted = words[k]; unless mark == wanted goto next
    k = k + 1; if mark goto compare
    if which == 4 goto carried; if 4 < which goto handle

    magnet = places[0]; if magnet == -1 goto stuck
    k = room * 4; k = k + which; beyond = doors[k]; if beyond < 0 goto wall
    back = room; room = beyond; call look; unless room == floor goto prompt
    k = 0; load = 0
    weigh: place = places[k]; held = place == -1; weight = weights[k]; weight = weight * held
    load = load + weight; k = k + 1; if k < items goto weigh
    if load == password goto through
    say "\nA voice says "Alert! Droids on this ship are "; if load < password goto light
    say "lighter"; goto eject
    light: say "heavier"
    eject: say " than the detected value!" and you are ejected back to the checkpoint.\n"
    room = back; call look; goto prompt
    through: say "\nA voice says "Analysis complete! You may proceed."\n"
    say "Santa calls: "Get in by typing DIGITS on the keypad at the main airlock."\n"; halt
    stuck: say "\nThe giant electromagnet is stuck to you.  You can't move!!\n"; goto prompt
    wall: say "\nYou can't go that way.\n"; goto prompt
    unknown: say "\nUnrecognized command.\n"; goto prompt

    handle: item = which + -5; unless item < items goto drop
    place = places[item]; unless place == room goto absent
    places[item] = -1; say "\nYou take the "; call name
    if item == 1 goto loop; if item < 2 goto prompt; if 4 < item goto prompt
    say "\nThat was the end of the droid.\n"; halt
    loop: say "\nYou take the infinite loop.\n"; goto loop
    absent: say "\nYou don't see that item here.\n"; goto prompt
    drop: item = item - items; place = places[item]; unless place == -1 goto lacking
    places[item] = room; say "\nYou drop the "; call name; goto prompt
    lacking: say "\nYou don't have that item.\n"; goto prompt
    name: words = names[item]; print words; say ".\n"; return

    carried: where = -1; heading = titles[0]; call list
    if heading goto bare; goto prompt
    bare: say "\nYou aren't carrying any items.\n"; goto prompt
    look: words = texts[room]; print words; where = room; heading = titles[1]
    list: item = 0
    entry: place = places[item]; unless place == where goto skip
    unless heading goto bullet; print heading; heading = 0
    bullet: say "- "; words = names[item]; print words; write 10
    skip: item = item + 1; if item < items goto entry
    return
"""
LENGTH, NOWHERE = 4_800, -2


def generate(rng: Random, size: int, rare: bool) -> str:
    doors = _doors(rng, size)
    rooms = ["Hull Breach", *rng.sample(PLACES, size - 3)]
    rooms += "Security Checkpoint", "Pressure-Sensitive Floor"
    spots = rng.sample(range(1, size - 2), size - 3)
    things = rng.sample(THINGS, min(8, len(spots), size // 2))
    traps = [*spots[len(things) :], *[NOWHERE] * len(TRAPS)][: len(TRAPS)]
    weights = [2**power for power in rng.sample(range(8, 31), len(things))]
    password = sum(rng.sample(weights, (len(weights) + 1) // 2))
    names = TRAPS + things
    handling = [f"{verb} {name}" for verb in ("take", "drop") for name in names]
    length = max(LENGTH, 240 * size)
    program = assemble(
        GAME.replace("DIGITS", str(password)),
        length,
        stack=length,
        floor=size - 1,
        password=password,
        items=len(names),
        known=5 + len(handling),
        commands=[*COMPASS.values(), "inv", *handling],
        titles=["\nItems in your inventory:\n", "\nItems here:\n"],
        texts=[_description(name, ways) for name, ways in zip(rooms, doors)],
        doors=[ways.get(side, -1) for ways in doors for side in SIDES],
        names=names,
        places=[*traps, *spots[: len(things)]],
        weights=[0] * len(TRAPS) + weights,
    )
    return written(program)


def _doors(rng: Random, count: int) -> list[dict[Point, int]]:
    """A tree on a grid. The last room lies behind the last but one, which has no third door."""
    places, doors = [ORIGIN], [dict[Point, int]()]
    for new in range(1, count):
        older = [new - 1] if new == count - 1 else range(new)
        ways = [
            (room, side) for room in older for side in SIDES if places[room] + side not in places
        ]
        if new == count - 2:  # leave room for the floor
            ways = [(r, s) for r, s in ways if places[r] + s * 2 not in places]
        room, side = rng.choice(ways)
        places.append(places[room] + side)
        doors[room][side] = new
        doors.append({-side: room})
    return doors


def _description(name: str, ways: dict[Point, int]) -> str:
    listed = "".join(f"- {COMPASS[side]}\n" for side in SIDES if side in ways)
    return f"\n\n\n== {name} ==\nIt is cold.\n\nDoors here lead:\n{listed}"
