"""Writes tests/released/format-N: every game in the middle of a round, a night, and a history.

Run it once, when a format is released. After that the files must never be written again.
"""

import json
import shutil
import sys
from contextlib import closing
from pathlib import Path

from parlour.coach.drill import COURSES, drill
from parlour.core.actions import Action
from parlour.games import CATALOGUE, find_game
from parlour.host.night import Night
from parlour.host.party import Choice
from parlour.host.request import Request
from parlour.host.room import Room
from parlour.store.database import FORMAT
from parlour.store.settings import Settings, save_settings
from released.reading import play_on, seen

FOLDER = Path(__file__).parent.parent / f"tests/released/format-{FORMAT}"


def to_mid_round(host):
    play_on(host, 7)
    while not (host.in_round and host.prompt()):
        play_on(host, 1)


def write(room):
    for game in map(find_game, CATALOGUE):
        for rules in game.rule_sets if game.saved else ():
            names = [f"Zoë {rules}", "Bo"][: 1 + (game.name in ("blackjack", "bingo"))]
            with closing(room.sit_down(Request(game, names, rules=rules, seed=3))) as host:
                to_mid_round(host)
    with closing(Night(room)) as night:
        with night.changing() as party:
            party.room, party.host = "room", "host"
        night.join("seat", "Ann")
        night.start(Choice("holdem", "nolimit", seed=3))
        to_mid_round(night.table)
    for puzzle in drill(room.journal(), COURSES["hard"], "Bo", count=2, seed=1).puzzles:
        puzzle.ask.answer(Action("stand"))
    save_settings(room.folder, Settings(theme="light", coach=True))


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER.name} is released already.")
    write(Room(FOLDER))
    (FOLDER / "seen.json").write_text(json.dumps(seen(Room(FOLDER)), indent=1) + "\n")
    shutil.rmtree(FOLDER / "locks")
