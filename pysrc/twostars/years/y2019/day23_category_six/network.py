from typing import NamedTuple

from twostars.kernel import I64, kernel

from ..intcode.core import (
    NOTED,
    STEPS,
    VALUE,
    WROTE,
    Fault,
    Full,
    begin,
    fork,
    give,
    hear,
    note,
    resume,
    tell,
)

COMPUTERS, NAT, NOTHING = 50, 255, -1
QUIET = 2  # rounds in which all read nothing and none sends, after which the network is idle
HEAD, TAIL = 0, 1


class Network(NamedTuple):
    machines: I64
    queue: I64  # a ring of receivers, each with its x and y
    ends: I64


@kernel
def boot(ram: I64, network: Network, original: int) -> None:
    for address in range(COMPUTERS):
        network.machines[address] = fork(ram, original)
        tell(ram, network.machines[address], address)


@kernel
def post(network: Network, receiver: int, x: int, y: int) -> None:
    _, queue, ends = network
    if ends[TAIL] - ends[HEAD] == len(queue):
        raise Full("")
    for value in (receiver, x, y):
        queue[ends[TAIL] % len(queue)] = value
        ends[TAIL] += 1


@kernel
def collect(ram: I64, network: Network, address: int) -> None:
    """Run a computer until it waits, and post what it sends."""
    machine = network.machines[address]
    while resume(ram, machine) == WROTE:
        receiver = ram[machine + VALUE]
        x = hear(ram, machine)
        y = hear(ram, machine)
        if 0 <= receiver < COMPUTERS:
            post(network, receiver, x, y)
        elif receiver != NAT:
            raise Fault("comes after a packet for an address that does not exist")
        for value in (address, receiver, x, y):
            note(ram, value)


@kernel
def deliver(ram: I64, network: Network, address: int, value: int) -> None:
    collect(ram, network, address)
    give(ram, network.machines[address], value)
    collect(ram, network, address)


@kernel
def settle(
    ram: I64, network: Network, woken: bool, x: int, y: int, quiet: int
) -> tuple[bool, bool, int, int, int]:
    """Run until the network is idle, and note each packet. If `woken`, x and y go to 0 first."""
    until = begin(ram)
    _, queue, ends = network
    if woken:
        post(network, 0, x, y)
    while quiet < QUIET and ram[STEPS] < until:
        if ends[HEAD] < ends[TAIL]:
            at = ends[HEAD] % len(queue)
            receiver, x, y = queue[at], queue[at + 1], queue[at + 2]
            ends[HEAD] += 3
            deliver(ram, network, receiver, x)
            deliver(ram, network, receiver, y)
        else:
            noted = ram[NOTED]
            for address in range(COMPUTERS):
                deliver(ram, network, address, NOTHING)
            quiet = quiet + 1 if ram[NOTED] == noted else 0
    return quiet == QUIET, False, 0, 0, quiet
