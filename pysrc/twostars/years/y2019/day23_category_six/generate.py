"""A tree of computers that add up what their children send. The root reports to the NAT.

Computer 0 is a leaf, and steps the NAT's y toward a floor. The sums do not depend on the order in
which the computers run.
"""

from random import Random

from ..intcode.assembler import assemble
from ..intcode.reading import written
from .network import COMPUTERS, NAT

CARD = f"""
    read [62]; [10] = [62] + 11; base end; goto [0]
    data {"start " * COMPUTERS} 0 0
    start: me = [62]; parent = parents[me]; missing = children[me]; total = offsets[me]
    sender = me + 1; read x; if missing goto check
    call send; goto check
    listen: read x
    check: if x == -1 goto listen
    read y; if me goto add
    unless floor < y goto forward; y = y - step
    forward: total = y - others; call send; goto listen
    add: old = heard[x]; heard[x] = y; total = total + y; total = total - old
    unless missing goto ready; missing = missing + -1; if missing goto listen
    ready: call send; goto listen
    send: write parent; write sender; write total; return
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    order = [*rng.sample(range(1, COMPUTERS), COMPUTERS - 1), 0]
    parent_of = {a: rng.choice(order[max(0, n - 4) : n] or [NAT]) for n, a in enumerate(order)}
    parents = [parent_of[address] for address in range(COMPUTERS)]
    floor, step = rng.randint(10_000, 20_000), rng.randint(100, 400)
    offsets = [rng.randint(0, 10**11) for _ in order[1:]]
    program = assemble(
        CARD,
        2_250,
        floor=floor,
        step=step,
        others=sum(offsets),
        parents=parents,
        children=[parents.count(address) for address in range(COMPUTERS)],
        offsets=[floor + size * step - sum(offsets), *offsets],
        heard=[0] * (COMPUTERS + 1),
    )
    return written(program)
