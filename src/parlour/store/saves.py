"""Reading and writing saved games. A snapshot is only bytes here."""

import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from parlour.core.money import Cents
from parlour.core.players import Seat, name_key
from parlour.store.database import FILE_NAME, HOSTED, Database, exists
from parlour.store.errors import DamagedGame, SaveInUse
from parlour.store.history import round_events
from parlour.store.journal import NewMoment, note_moment
from parlour.store.lock import Lock


class Step(Struct, frozen=True):
    """One move and all that came of it. The opening deal is a step with no move."""

    snapshot: bytes
    finished: bool
    round: int
    seat: Seat | None
    action: bytes | None
    events: bytes
    transfers: Mapping[Seat, Cents]
    moments: Sequence[NewMoment] = ()


class _Held:
    """A part of the file, held against other copies until it is closed."""

    def __init__(self, folder: Path, key: str, in_use: str) -> None:
        self._database = Database(folder / FILE_NAME)
        try:
            self._lock = Lock(folder, key, in_use)
        except BaseException:
            self._database.close()
            raise

    def close(self) -> None:
        self._database.close()
        self._lock.release()

    def damage(self) -> DamagedGame:
        return DamagedGame(self._database.path)


class Save(_Held):
    """The saved game of these people."""

    def __init__(self, folder: Path, game: str, people: Sequence[Seat]) -> None:
        self._key = (game, "\n".join(sorted(map(name_key, people))))
        self._id: int | None = None
        self._step = self._sitting = 0
        super().__init__(
            folder,
            "\n".join(self._key),
            "This saved game is in use by another copy of Parlour."
            " Quit that one first, or play under another name.",
        )

    def load(self) -> bytes | None:
        """The snapshot of the unfinished game, which later steps then continue."""
        with self._database.reading() as connection:
            row = connection.execute(
                "SELECT id, step, CAST(snapshot AS BLOB), checksum FROM games"
                " WHERE game = ? AND people = ? AND open",
                self._key,
            ).fetchone()
        if row is None:
            return None
        snapshot = _intact(*row[2:])
        if snapshot is None:
            raise self.damage()
        self._id, self._step = row[:2]
        self._sitting = self._step
        return snapshot

    def events(self, round_number: int) -> list[bytes]:
        """The events of each step of the latest round, in order."""
        with self._database.reading() as connection:
            steps = round_events(connection, self._id or 0, round_number, self._step)
        return list(steps.values())

    def write(self, step: Step) -> None:
        """Saves a step whole or not at all. With nothing loaded, it starts a new game."""
        now, number = time.time(), self._step + 1
        state = (not step.finished, number, now, step.snapshot, zlib.crc32(step.snapshot))
        with self._database.writing() as connection:
            game = self._id
            if game is None:
                connection.execute(
                    "UPDATE games SET open = 0 WHERE game = ? AND people = ? AND open", self._key
                )
                game = connection.execute(
                    "INSERT INTO games (game, people, open, step, played_at, snapshot, checksum)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (*self._key, *state),
                ).lastrowid
            elif not connection.execute(
                "UPDATE games SET open = ?, step = ?, played_at = ?, snapshot = ?, checksum = ?"
                " WHERE id = ? AND step = ? AND open",
                (*state, game, self._step),
            ).rowcount:
                raise SaveInUse("Another copy of Parlour has played on in this saved game.")
            connection.execute(
                "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)",
                (game, number, step.round, now, step.seat, step.action, step.events),
            )
            connection.executemany(
                "INSERT INTO ledger VALUES (?, ?, ?, ?)",
                [(game, number, seat, change) for seat, change in step.transfers.items()],
            )
            for moment in step.moments:
                place = (game, number, step.round, self._sitting)
                note_moment(connection, self._key[0], place, moment)
        self._id, self._step = game, number


class NightSave(_Held):
    """The one game night."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, HOSTED, "Another copy of Parlour is hosting. Stop that one first.")

    def load(self) -> bytes | None:
        with self._database.reading() as connection:
            row = connection.execute("SELECT CAST(state AS BLOB), checksum FROM night").fetchone()
        if row is None:
            return None
        if not (state := _intact(*row)):
            raise self.damage()
        return state

    def write(self, state: bytes) -> None:
        with self._database.writing() as connection:
            connection.execute("REPLACE INTO night VALUES (1, ?, ?)", (state, zlib.crc32(state)))


def unfinished(folder: Path, most: int) -> list[tuple[str, list[Seat], bytes | None]]:
    """Each open game, last played first: its name, its people, and its snapshot if undamaged."""
    if not exists(folder):
        return []
    with closing(Database(folder / FILE_NAME)) as database, database.reading() as connection:
        rows = connection.execute(
            "SELECT game, people, CAST(snapshot AS BLOB), checksum FROM games"
            " WHERE open AND people != ? ORDER BY played_at DESC LIMIT ?",
            (HOSTED, most),
        ).fetchall()
    return [(game, str(people).split("\n"), _intact(*stored)) for game, people, *stored in rows]


def _intact(snapshot: bytes | None, checksum: object) -> bytes | None:
    return snapshot if snapshot and zlib.crc32(snapshot) == checksum else None
