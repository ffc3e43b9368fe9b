"""Whether memory levels off over every input in one tab, and what the hungriest puzzle needs."""

from tools.bench.rig import Rig, solve, table

HUNGRIEST = "2020/15"
ROUNDS = 4
_REST_MS = 1500


def measure(rig: Rig) -> None:
    turns = [(f"{HUNGRIEST} alone", [case]) for case in rig.cases if case.puzzle == HUNGRIEST]
    turns.append((f"All {len(rig.inputs):,} inputs", rig.inputs))
    turns += [("All of them again", rig.inputs)] * (ROUNDS - 1)
    rows = []
    with rig.visit() as page, rig.memory() as gauge:
        # Chromium asks for the icon at each change of address, and its debugger keeps each reply.
        page.evaluate("document.querySelector('link[rel=icon]').remove()")
        for label, cases in turns:
            gauge.peak = 0
            for case in cases:
                solve(page, case)
            page.request_gc()
            page.wait_for_timeout(_REST_MS)
            rows.append([label, f"{gauge.peak:.0f}", f"{gauge.now():.0f}"])
    table("Memory in one tab, in MB above idle", ["Solving", "Peak", "After a collection"], rows)
