"""Rewrites the table in docs/limits.md from the puzzles' own declarations."""

import twostars
from tools.environment import ROOT
from twostars import catalog

HEADING = "## Each puzzle\n"


def main() -> None:
    rows = ["| Puzzle | Parameters | Other limits | Generator sizes |", "|---|---|---|---|"]
    for puzzle in twostars.puzzles():
        meta = catalog.meta(puzzle)
        bounds = [f"`{p.name}` {p.minimum:,} to {p.maximum:,}" for p in puzzle.parameters]
        sizes = f"{meta.size.least:,} to {meta.size.most:,} {meta.size.unit}"
        limits = " ".join(map(str, meta.limits)).replace("|", "\\|")
        rows.append(f"| {puzzle.id} | {'; '.join(bounds)} | {limits} | {sizes} |")
    page = ROOT / "docs/limits.md"
    opening = page.read_text("utf-8").partition(HEADING)[0]
    page.write_text(opening + HEADING + "\n" + "\n".join(rows) + "\n", "utf-8")


if __name__ == "__main__":
    main()
