import re

import pytest

pytest.register_assert_rewrite("tests.e2e.visitor")


def pytest_addoption(parser):
    about = "only the tests of a puzzle, such as 2020/9, or of a year; may be repeated"
    parser.addoption("--puzzle", action="append", default=[], metavar="ID", help=about)


def pytest_collection_modifyitems(config, items):
    patterns = []
    for wanted in config.getoption("puzzle"):
        year, _, day = wanted.partition("/")
        day = day.zfill(2) if day else r"\d\d"
        patterns.append(rf"\b{year}-{day}\b|y{year}/test_day{day}")
    if patterns:
        items[:] = [item for item in items if re.search("|".join(patterns), item.nodeid)]
