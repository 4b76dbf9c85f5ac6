"""Reading past play."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from parlour.core.players import Seat, name_key
from parlour.store.database import FILE_NAME, HOSTED, Database, exists

_PAGE = 1000


def past_steps(folder: Path, game: str, person: Seat) -> Iterator[bytes]:
    """The events of each step of every game that the person has sat at, oldest first."""
    if not exists(folder):
        return
    with closing(Database(folder / FILE_NAME)) as database, database.reading() as connection:
        games = connection.execute(
            "SELECT id, people, step FROM games WHERE game = ? ORDER BY id", (game,)
        ).fetchall()
        for number, people, steps in games:
            theirs = people == HOSTED or name_key(person) in people.split("\n")
            # A page at a time, since a long read would keep a game from saving.
            for first in range(1, steps + 1, _PAGE) if theirs else ():
                rows = connection.execute(
                    "SELECT CAST(events AS BLOB) FROM steps"
                    " WHERE game = ? AND step >= ? ORDER BY step LIMIT ?",
                    (number, first, _PAGE),
                ).fetchall()
                yield from (events for (events,) in rows)


def round_events(
    connection: sqlite3.Connection, game: int, round_number: int, last_step: int
) -> dict[int, bytes]:
    """The events of each step of a round, in order, up to a step that is in it."""
    rows = connection.execute(
        "SELECT round, step, CAST(events AS BLOB) FROM steps"
        " WHERE game = ? AND step <= ? ORDER BY step DESC",
        (game, last_step),
    )
    with closing(rows):
        latest_first = list(takewhile(lambda row: row[0] == round_number, rows))
    return {step: events for _, step, events in reversed(latest_first)}
