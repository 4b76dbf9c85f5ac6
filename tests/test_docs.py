from pathlib import Path

import pytest

from parlour.games import CATALOGUE

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_games_page_is_what_the_command_shows(parlour, game):
    page = (ROOT / f"docs/games/{game}.md").read_text(encoding="utf-8")
    assert page == parlour("rules", game).out, "run `make docs`"
