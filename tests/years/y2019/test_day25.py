import re
from itertools import product

from tests.support import Trial
from tests.years.y2019.plain import Plain

BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}
TRAPS = "giant electromagnet", "infinite loop", "molten lava", "photons", "escape pod"


def password(program):
    """As most people do it: with the traps known, and by trying every load."""
    droid, items, to_floor = Plain(program), [], []

    def visit(text, way):
        for entry in re.findall(r"^- (.+)", text, re.M):
            if entry not in (*BACK, *TRAPS):
                items.append(entry)
                droid.say(f"take {entry}\n")
            elif entry in BACK and way[-1:] != [BACK[entry]]:
                if "== Security Checkpoint ==" in text:
                    to_floor.extend([*way, entry])
                else:
                    visit(droid.say(f"{entry}\n"), [*way, entry])
                    droid.say(f"{BACK[entry]}\n")

    visit(droid.say(), [])
    droid.say("".join(f"{door}\n" for door in to_floor[:-1]))
    for verbs in product(["take", "drop"], repeat=len(items)):
        droid.say("".join(f"{verb} {item}\n" for verb, item in zip(verbs, items)))
        if found := re.search(r"typing (\d+) on the keypad", droid.say(f"{to_floor[-1]}\n")):
            return found[1]
    return None


TRIAL = Trial(password, sizes=(4, 8))
