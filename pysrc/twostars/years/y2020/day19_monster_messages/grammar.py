"""Matches any grammar, left recursion and cycles included, with Earley's chart.

An item is a place within one of a rule's options. After each letter, the chart holds the items
that are under way, each with a bit for every position at which its option may have begun.
"""

from collections import defaultdict

from twostars.progress import report

from .meta import ITEMS, LETTERS

Symbol = int | str  # a rule's number, or a letter
Rules = dict[int, list[tuple[Symbol, ...]]]
Column = dict[Symbol, dict[int, int]]  # by the symbol that they need next: items and their starts


class Matcher:
    def __init__(self, rules: Rules):
        self.needs: list[Symbol] = []  # for each item; past an option's end, ~ its rule's number
        self.firsts: dict[int, list[int]] = {number: [] for number in rules}
        for number, options in rules.items():
            for option in options:
                self.firsts[number].append(len(self.needs))
                self.needs += [*option, ~number]

    def verdicts(self, messages: list[str]) -> list[bool]:
        """Whether each message matches rule 0."""
        longest = max(map(len, messages))
        LETTERS.check(longest)
        ITEMS.check(longest * len(self.needs))
        found, done, total = [], 0, sum(map(len, messages))
        for message in messages:
            chart: list[Column] = [{0: {}}]
            whole = False
            for letter in message:
                self._predict(chart)
                whole = self._read(chart, letter)
                report(done := done + 1, total)
            found.append(whole)
        return found

    def _predict(self, chart: list[Column]) -> None:
        """Begin every rule that an item of the last column needs."""
        column, here = chart[-1], 1 << len(chart) - 1
        wanted = list(column)
        for symbol in wanted:
            for item in self.firsts[symbol] if isinstance(symbol, int) else ():
                if (need := self.needs[item]) not in column:
                    column[need] = {}
                    wanted.append(need)
                column[need][item] = here

    def _read(self, chart: list[Column], letter: str) -> bool:
        """Add the column after a letter, and say whether rule 0 spans all the letters so far."""
        column: Column = {}
        finished = defaultdict[int, int](int)  # the starts of each rule that ends here
        advancing = list(chart[-1].get(letter, {}).items())
        while advancing:
            item, starts = advancing.pop()
            need = self.needs[item + 1]
            if isinstance(need, str) or need >= 0:
                items = column.setdefault(need, {})
                items[item + 1] = items.get(item + 1, 0) | starts
                continue
            starts &= ~finished[~need]
            finished[~need] |= starts
            while starts:
                start = starts.bit_length() - 1
                starts ^= 1 << start
                advancing += chart[start].get(~need, {}).items()
        chart.append(column)
        return bool(finished[0] & 1)
