import re
import shlex
from pathlib import Path

import pytest

from parlour.games import CATALOGUE

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_games_page_is_what_the_command_shows(parlour, game):
    page = (ROOT / f"docs/games/{game}.md").read_text(encoding="utf-8")
    assert page == parlour("rules", game).out, "run `make docs`"


def examples():
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))):
        yield from re.findall(r"^parlour\b.*", page.read_text(encoding="utf-8"), re.MULTILINE)


@pytest.mark.parametrize("example", sorted(set(examples())))
def test_an_example_runs(parlour, example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = parlour(*shlex.split(example, comments=True)[1:])
    assert (ran.status, bool(ran.out)) == (0, True), ran.err
