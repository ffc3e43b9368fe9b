"""Nine stacks of up to eight crates, and moves that may empty a stack but leave none so."""

from functools import partial
from random import Random
from string import ascii_uppercase

from twostars.making import lines, retry

from .solution import Move, Plan, part1


def generate(rng: Random, size: int, rare: bool) -> str:
    heights = rng.sample([3, 4, 5, 6, 7, 7, 8, 8, 8], 4 if rare else 9)
    stacks = [[f"[{c}]" for c in rng.sample(ascii_uppercase, height)] for height in heights]
    rows = [
        " ".join(stack[level] if level < len(stack) else "   " for stack in stacks)
        for level in reversed(range(max(heights)))
    ]
    rows += [" ".join(f" {number + 1} " for number in range(len(stacks))), ""]

    def any_move() -> Move:
        source, target = rng.sample(range(len(heights)), 2)
        return Move(rng.randint(min(1, heights[source]), heights[source]), source, target)

    def can_be_refilled(moves_left: int, move: Move) -> bool:
        emptied = (move.crates == heights[move.source]) - (not heights[move.target])
        return move.crates > 0 and heights.count(0) + emptied <= moves_left // 2

    for moves_left in reversed(range(size)):
        crates, source, target = retry(any_move, partial(can_be_refilled, moves_left), 10_000)
        heights[source] -= crates
        heights[target] += crates
        rows.append(f"move {crates} from {source + 1} to {target + 1}")
    return lines(rows)


def rarity(plan: Plan) -> str | None:
    if len(plan.stacks) != 9 or max(map(len, plan.stacks)) != 8:
        return "a drawing that is not nine stacks wide and eight crates high"
    if not all(plan.stacks) or len(part1(plan)) < 9:
        return "a stack that starts or ends empty"
    idle = any(not crates or source == target for crates, source, target in plan.moves)
    return "a move that changes nothing" if idle else None
