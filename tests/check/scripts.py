"""The corpus of scripts, and a way to check one. Run as a module, it prints the measurements."""

import os
import sys
import tomllib
from pathlib import Path
from statistics import median

from twostars import catalog
from twostars.check import checking
from twostars.cli import child

CORPUS = [
    entry
    for path in sorted(Path(__file__).with_name("corpus").glob("*.toml"))
    for entry in tomllib.loads(path.read_text("utf-8"))["script"]
]


def check(source, puzzle, part=None, helpers=None, folder=None, **options):
    helpers = [{"name": name, "source": text} for name, text in (helpers or {}).items()]
    script = {"name": "script.py", "source": source, "helpers": helpers}
    script |= {"folder": folder} if folder else {}
    return child.drive(checking.check(catalog.find(puzzle), script, part, **options))


def with_bug(entry):
    assert entry["bug"]["old"] in entry["source"]
    return entry["source"].replace(entry["bug"]["old"], entry["bug"]["new"])


def measure(entries):
    """Times are processor seconds, ours and the script's together."""
    lines, seconds = [], []
    for entry in entries:
        print(f"{entry['puzzle']:8} part {entry['part']}", end="")
        for source in (entry["source"], with_bug(entry)):
            began = sum(os.times()[:4])
            report = check(source, entry["puzzle"], entry["part"], entry.get("helpers"))
            took, count = sum(os.times()[:4]) - began, (report["input"] or "").count("\n")
            size = f"{count} lines" if count else f"{report['tried']} inputs"
            print(f"  {report['verdict']:10} {size:>11} {took:5.1f} s", end="", flush=True)
        print()
        lines.append(count)
        seconds.append(took)
    print(f"{len(lines)} bugs. Lines: median {median(lines)}, most {max(lines)},", end=" ")
    print(
        f"{sum(n <= 10 for n in lines)} of at most 10. Seconds: median {median(seconds):.1f},",
        end=" ",
    )
    print(f"most {max(seconds):.1f}, {sum(s <= 10 for s in seconds)} within 10.")


if __name__ == "__main__":
    measure([entry for entry in CORPUS if entry["puzzle"] in sys.argv[1:] or not sys.argv[1:]])
