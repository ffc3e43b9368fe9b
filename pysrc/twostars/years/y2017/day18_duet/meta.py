from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Duet",
    opening=r"(?i:(?:snd|set|add|mul|mod|rcv|jgz) (?:[a-z]|[-+]?\d+)\b)",
    shape=Shape(
        "41 instructions, some of them snd",
        lines=(38, 45),
        test=lambda lines: any(line.startswith("snd") for line in lines),
    ),
    size=Size("numbers sorted", least=3, real=127, most=1_500),
    way=Approach(
        "taking-turns",
        "Take turns",
        "O(values sent)",
        "Runs each program until it must wait, and leaps over the loop that passes values on.",
    ),
    techniques=("virtual machine", "simulation"),
    case="lower",
    limits=(
        "Outside the loops that are recognised, a program runs 10,000,000 steps at most.",
        "A register holds at most 4,096 bits.",
    ),
)
