from twostars.spec import mistake

from .solution import Fold, Pattern, folds, mirrors


@mistake(part=1)
def rows_and_columns_swapped(patterns: list[Pattern]) -> int:
    """You get this if columns count a hundredfold. It is the rows above a mirror that do."""
    return sum(Fold(not level, before).score for level, before in mirrors(patterns, 0))


@mistake(part=1)
def last_pattern_lost(patterns: list[Pattern]) -> int:
    """You get this if the last pattern is left out, since no blank line follows it."""
    return sum(fold.score for fold in mirrors(patterns[:-1], 0))


@mistake(part=2)
def old_mirror_found_again(patterns: list[Pattern]) -> int:
    """You get this if the first fold with at most one flaw is taken. It may be part 1's."""
    found = ([*folds(pattern, 0), *folds(pattern, 1)] for pattern in patterns)
    return sum(min(both, key=lambda f: (not f.level, f.before)).score for both in found if both)
