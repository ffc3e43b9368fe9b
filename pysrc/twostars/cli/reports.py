"""Prints what a check found."""

import textwrap
from typing import Any

from twostars.cli import terminal

Report = dict[str, Any]

_MOST_LINES = 40  # of an input, on the terminal
_BASES = {"label": "its labelled line", "last": "its last values", "pointer": "the line you chose"}
_VERDICTS = {"too-slow": "too slow"}


def print_verdict(report: Report) -> None:
    part = f" part {report['part']}" * bool(report["part"])
    verdict = _VERDICTS.get(report["verdict"], report["verdict"])
    terminal.say(f"{report['puzzle']}{part}: {verdict}. {report['message']}")


def print_mistake(report: Report) -> None:
    if report["mistake"]:
        terminal.say(f"\n{report['mistake']}")
    for rival in report.get("rivals", []):
        terminal.say(rival.replace("You get this", "Or", 1))
    if tiny := report.get("tiny"):
        _print_block("A small input that shows it", tiny["input"].rstrip("\n"))
        terminal.say(f"Right answer to that: {tiny['expected']}")
        terminal.say(f"With the mistake:     {tiny['got']}")
        _print_working(tiny["working"])


def print_findings(report: Report) -> None:
    """All that follows the verdict on a script or program."""
    verdict = report["verdict"]
    if read := report["read"]:
        terminal.say(f"Read from {_BASES[read['basis']]}: {read['text'].strip()}")
    if report["scope"]:
        terminal.say(report["scope"])
    if verdict != "agrees" and "reason" not in report:
        _print_case(report)
        print_mistake(report)
        _print_working(report.get("working", []))
    if crash := report.get("crash"):
        _print_block(
            "Traceback", crash["traceback"].removeprefix("Traceback (most recent call last):\n")
        )
    if verdict != "agrees" and (len(report["output"]) > 1 or not report["got"]):
        lines = [line["text"] for line in report["output"]]
        _print_block("Its output", "\n".join(lines))
    if growth := report.get("growth"):
        terminal.say(f"\n{growth['unit']:>20} {'yours':>14} {'ours':>10}")
        for row in growth["rows"]:
            theirs = "over " * (not row["finished"]) + terminal.duration(row["theirs"])
            terminal.say(f"{row['size']:20,} {theirs:>14} {terminal.duration(row['ours']):>10}")
        terminal.say(f"\n{report['hint']}\nHint: {report['idea']}\nTo wait longer, use --timeout.")
    if report.get("reason") == "language":
        terminal.say('\nGive the command that runs it instead, as in --run "./day7".')
    if report.get("reason") == "missing":
        terminal.say("\nInstall it where twostars is installed, or put it beside the script.")
    for remark in report["remarks"]:
        terminal.say(f"\nNote: {remark['message']}")
        if "input" in remark:
            _print_case(remark)
    if report.get("reason") in ("other-part", "no-answer", "ambiguous"):
        terminal.say("\nTo point at a line, use --answer-line.")
    elif report["read"] and len(report["output"]) > 1:
        terminal.say("\nIf the answer is on another line, use --answer-line.")


def _print_working(steps: list[Report]) -> None:
    lines, before = [], 0
    for step in steps:
        lines += ["   …"] * (step["step"] > before + 1)
        lines.append(f"{step['step']:3}. {step['caption']}")
        before = step["step"]
    _print_block("Steps to the right answer", "\n".join(lines))


def _print_case(case: Report) -> None:
    lines = case["input"].splitlines()
    if len(lines) > _MOST_LINES:
        lines[10:] = [
            f"[… {len(lines) - 10:,} more lines: --json gives them all, and --save a failing input]"
        ]
    _print_block("Input", "\n".join(lines))
    terminal.say(f"Right answer: {case['expected']}")
    terminal.say(f"Its answer:   {case['got'] or '(none)'}")


def _print_block(title: str, text: str) -> None:
    if text:
        terminal.say(f"\n{title}:\n{textwrap.indent(text, '    ')}")
