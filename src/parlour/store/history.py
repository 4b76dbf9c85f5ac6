"""Reading past play."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from parlour.core.players import Seat, name_key
from parlour.store.database import FILE_NAME, Database
from parlour.store.errors import explained

_PAGE = 1000


def past_steps(folder: Path, game: str, person: Seat) -> Iterator[bytes]:
    """The events of each step of every game that the person has sat at, oldest first."""
    with explained(folder / FILE_NAME):
        if not (folder / FILE_NAME).exists():
            return
    with closing(Database(folder / FILE_NAME)) as database, database.reading() as connection:
        games = connection.execute(
            "SELECT id, people, step FROM games WHERE game = ? ORDER BY id", (game,)
        ).fetchall()
        for number, people, steps in games:
            # A page at a time, since a long read would keep a game from saving.
            for first in (
                range(1, steps + 1, _PAGE) if name_key(person) in people.split("\n") else ()
            ):
                rows = connection.execute(
                    "SELECT CAST(events AS BLOB) FROM steps"
                    " WHERE game = ? AND step >= ? ORDER BY step LIMIT ?",
                    (number, first, _PAGE),
                ).fetchall()
                yield from (events for (events,) in rows)
