"""The best plan carried out, a minute to a step."""

from twostars.frames import Edge, Frame, Key, Node, Panel, Tone, Trace, graph
from twostars.frames.ledgers import Ledger
from twostars.lib.search import first

from .solution import START, Cave, plan, walks

KEY: Key = {"hot": "being opened", "good": "open"}


def trace(cave: Cave, part: int, *, minutes: int) -> Trace:
    pressure, orders = plan(cave, minutes, together=part == 2)
    opens_at: dict[str, int] = {}
    legs, diaries = [], []
    for order in orders:
        diary: list[str] = []
        for here, valve in zip([START, *order], order):
            walk = first(walks(cave, here), valve.__eq__, f"No tunnel leads to {valve}.")
            diary += [*(f"walk to {room}" for room in walk.route()[1:]), f"open {valve}"]
            opens_at[valve] = len(diary)
            legs += [Edge(here, valve, label=f"{walk.cost} min")] * (here != valve)
        diaries.append(diary + ["wait"] * (minutes - len(diary)))

    def tone(valve: str) -> Tone:
        when = opens_at.get(valve, minutes + 1)
        return "hot" if when == minute else "good" if when < minute else "plain"

    def route() -> Panel:
        shown = dict.fromkeys([START, *opens_at])
        nodes = [Node(valve, tone(valve), f"flow {cave.flows[valve]}") for valve in shown]
        return graph("The best plan", nodes, legs, key=KEY)

    ledger = Ledger("Minutes", "Minute", *["You", "Elephant"][:part], "Flow", "Released")
    minute = released = 0
    yield Frame("The search has compared every order of valves. This plan is best.", [route()])
    for minute, deeds in enumerate(zip(*diaries), 1):
        flow = sum(cave.flows[valve] for valve, when in opens_at.items() if when < minute)
        released += flow
        caption = f"Minute {minute}: you {deeds[0]}. The open valves release {flow:,}."
        yield ledger.step(caption, [minute, *deeds, flow, f"{released:,}"], route)
    yield ledger.end(f"The most pressure that can be released is {pressure:,}.", pressure, route)
