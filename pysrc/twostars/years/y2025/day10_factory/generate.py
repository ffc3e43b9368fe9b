"""Machines whose goals come from pressing their own buttons, so that each can be reached."""

from random import Random

from twostars.making import lines, retry

from .solution import Machine


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(_written(_machine(rng, size, rare)) for _ in range(size))


def rarity(machines: list[Machine]) -> str | None:
    for lights, buttons, joltages in machines:
        if not any(lights) or not any(joltages):
            return "a machine that needs no presses"
        if len(set(map(frozenset, buttons))) < len(buttons):
            return "two buttons that are wired alike"
        if len(set().union(*buttons)) < len(lights):
            return "a light that no button reaches"
        if len(lights) > 10 or len(buttons) > len(lights) + 3 or max(joltages) > 400:
            return "a machine larger than real ones"
    return None


def _machine(rng: Random, size: int, rare: bool) -> Machine:
    count = rng.randint(4, min(10, 4 + size // 4))

    def made() -> Machine:
        buttons: list[list[int]] = []
        wanted = count + rng.randint(-2, 3 if count == 10 else 2)
        while len(buttons) < wanted:
            button = sorted(rng.sample(range(count), rng.randint(1, count - 1)))
            if rare or button not in buttons:
                buttons.append(button)
        toggled = [light for button in buttons if rng.random() < 0.5 for light in button]
        pressed = [light for b in buttons for light in b * rng.randint(0, min(20, size + 2))]
        if size > 30 and rng.random() < 0.4:
            pressed += rng.choice(buttons) * rng.randint(100, 180)
        lights = [toggled.count(light) % 2 for light in range(count)]
        return Machine(lights, buttons, list(map(pressed.count, range(count))))

    return retry(made, lambda machine: rare or not rarity([machine]))


def _written(machine: Machine) -> str:
    lights = "".join(".#"[light] for light in machine.lights)
    buttons = " ".join(f"({','.join(map(str, button))})" for button in machine.buttons)
    return f"[{lights}] {buttons} {{{','.join(map(str, machine.joltages))}}}"
