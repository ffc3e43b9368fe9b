"""Checks a visitor's answer, or their script. docs/check.md says how a verdict is reached.

`checking.check` is the whole check, as a generator that runs nothing itself: it yields jobs and is
sent their results. cli/child.py drives it on the command line, and web/check/ on the page.
"""
