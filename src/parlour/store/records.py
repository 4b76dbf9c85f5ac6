"""What the coach's records share: a way in to the file, and running counts."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from parlour.core.players import Seat, name_key
from parlour.store.database import FILE_NAME, Database, exists


class Records:
    """Opens the file for each call, so it needs no closing and may be used from any thread."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def tallies(self, person: Seat, game: str) -> dict[str, int]:
        query = "SELECT name, count FROM tallies WHERE person = ? AND game = ?"
        return dict(self._rows(query, name_key(person), game))

    def _rows(self, query: str, *values: object) -> list[Any]:
        if not exists(self.path.parent):
            return []
        with self._reading() as connection:
            return connection.execute(query, values).fetchall()

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with closing(Database(self.path)) as database, database.reading() as connection:
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with closing(Database(self.path)) as database, database.writing() as connection:
            yield connection


def tally(
    connection: sqlite3.Connection, person: Seat, game: str, counts: Mapping[str, int]
) -> None:
    connection.executemany(
        "INSERT INTO tallies VALUES (?, ?, ?, ?)"
        " ON CONFLICT (person, game, name) DO UPDATE SET count = count + excluded.count",
        [(name_key(person), game, name, count) for name, count in counts.items() if count],
    )
