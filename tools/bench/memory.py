"""What 2020/15 needs, and whether it is given back."""

from tools.bench.rig import Rig, solve, table

RUNS = 20
_REST_MS = 1500


def measure(rig: Rig) -> None:
    for case in (case for case in rig.cases if case.puzzle == "2020/15"):
        with rig.visit() as page, rig.memory() as gauge:
            rows = []
            for label, runs in (("One run", 1), (f"{RUNS} more in a row", RUNS)):
                for _ in range(runs):
                    solve(page, case.text, case.answers)
                page.wait_for_timeout(_REST_MS)
                rows.append([label, f"{gauge.peak:.0f}", f"{gauge.now():.0f}"])
        table("Memory for 2020/15, in MB above idle", ["", "Peak", "Afterwards"], rows)
