"""What was saved by any release opens whole, and plays on."""

import json
import shutil
from pathlib import Path

import pytest

from parlour.coach.grading import recall
from parlour.coach.review import past_hand
from parlour.games import find_game
from parlour.host.room import Room
from parlour.store.database import FORMAT
from parlour.store.settings import load_settings
from released.reading import hosts, play_on, seen


@pytest.fixture(params=range(1, FORMAT + 1))
def room(request, home):
    shutil.copytree(Path(__file__).with_name(f"format-{request.param}"), home)
    return Room()


def test_everything_is_as_it_was_left(room, home):
    assert seen(room) == json.loads((home / "seen.json").read_text())
    assert load_settings(home).theme == "light"


def test_every_game_plays_on_from_the_middle_of_its_round(room):
    games = set()
    for host in hosts(room):
        assert host.in_round
        before = host._table.rounds
        play_on(host, 100 if host.game.caller else 12)
        assert host.finished or host._table.rounds > before
        games.add(host.game.name)
    assert games >= {"blackjack", "duel", "draw", "holdem", "stud", "bingo"}


def test_the_history_can_be_reviewed_and_exported(room, parlour):
    journal = room.journal()
    for latest in journal.players():
        assert recall(journal, latest)[0]
        assert list(past_hand(journal, latest.seat, find_game(latest.game), 1).puzzles)
    assert 'variant = "NT"' in parlour("export", "holdem", "--name=Ann").out
