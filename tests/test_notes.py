import html
import json
import re

from tools import notes
from twostars import catalog


def test_every_puzzle_has_a_hint_the_rest_and_its_very_source(tmp_path):
    notes.write(tmp_path)
    for puzzle in catalog.everything():
        page = json.loads((tmp_path / "notes" / f"{puzzle.id.replace('/', '-')}.json").read_text())
        assert page["hint"].startswith("<p>")
        assert page["sections"][0]["title"] == "The idea"
        assert bool(page["approaches"]) == catalog.has(puzzle, "approaches")
        for name in ("solution", "approaches")[: 1 + bool(page["approaches"])]:
            shown = html.unescape(re.sub("<[^>]+>", "", page[name][0]["html"]))
            with open(catalog.module(puzzle, name).__file__, encoding="utf-8") as source:
                assert shown == source.read()


def test_imports_are_followed_within_the_folder_and_lib(tmp_path, monkeypatch):
    package = tmp_path / "twostars"
    files = {
        "years/day/solution.py": "from . import near\nfrom twostars.errors import NoAnswer",
        "years/day/near.py": "from twostars.lib.grids import a\nfrom .solution import b",
        "lib/grids.py": "import twostars.lib.bits",
        "lib/bits.py": "import re",
        "lib/unused.py": "",
        "errors.py": "",
    }
    for name, source in files.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(source)
    monkeypatch.setattr(notes, "SOURCES", tmp_path)
    monkeypatch.setattr(notes, "PACKAGE", package)
    found = notes.imported(package / "years/day/solution.py")
    assert found == [package / name for name in list(files)[:4]]


def test_markup_in_notes_stays_text_and_tables_carry_no_styles():
    first, second = notes.rendered("## One\n\n<b>x</b>\n\n## Two\n\n| a |\n| -: |\n| 1 |\n")
    assert first == {"title": "One", "html": "<p>&lt;b&gt;x&lt;/b&gt;</p>\n"}
    assert "<td>1</td>" in second["html"]
