"""The save file: its format, and opening it without doing harm."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from parlour.store.errors import DamagedFile, SaveError, explained
from parlour.store.lock import LOCKS

FILE_NAME = "parlour.db"
FORMAT = 1
HOSTED = "\t"  # in place of the people of a game night's table; no name can be this
_APPLICATION_ID = int.from_bytes(b"Prlr")
_HEADER = b"SQLite format 3\0"

_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        people TEXT NOT NULL,    -- the names, folded and sorted
        open INTEGER NOT NULL,   -- 0 once finished or replaced
        step INTEGER NOT NULL,
        played_at REAL NOT NULL,
        snapshot BLOB NOT NULL,  -- the whole table, as JSON
        checksum INTEGER NOT NULL
    )""",
    "CREATE UNIQUE INDEX open_games ON games (game, people) WHERE open",
    """CREATE TABLE steps (
        game INTEGER NOT NULL REFERENCES games,
        step INTEGER NOT NULL,
        round INTEGER NOT NULL,
        played_at REAL NOT NULL,
        seat TEXT,
        action BLOB,
        events BLOB NOT NULL,
        PRIMARY KEY (game, step)
    )""",
    """CREATE TABLE ledger (
        game INTEGER NOT NULL REFERENCES games,
        step INTEGER NOT NULL,
        seat TEXT NOT NULL,
        change INTEGER NOT NULL,  -- cents into or out of the seat's stack
        PRIMARY KEY (game, step, seat)
    ) WITHOUT ROWID""",
    """CREATE TABLE moments (   -- a person's decision, or the end of a round that they were in
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        step INTEGER NOT NULL,
        round INTEGER NOT NULL,
        sitting INTEGER NOT NULL,  -- the step that the game was at when they sat down
        seat TEXT NOT NULL,
        seen BLOB NOT NULL         -- their view, prompt and move, as compressed JSON
    )""",
    "CREATE INDEX moments_of_games ON moments (game, step)",
    # The rest are narrow and in order of person, so that statistics read little.
    """CREATE TABLE results (
        person TEXT NOT NULL,  -- the name, folded
        game TEXT NOT NULL,
        moment INTEGER NOT NULL REFERENCES moments,
        net INTEGER NOT NULL,
        stack INTEGER NOT NULL,
        PRIMARY KEY (person, game, moment)
    ) WITHOUT ROWID""",
    """CREATE TABLE marks (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        moment INTEGER NOT NULL REFERENCES moments,
        cost REAL,   -- cents; null until it is graded
        habit TEXT,  -- the kind of mistake, if it was one
        edge REAL,   -- for a bet, which is neither right nor wrong: the house's share, in cents
        PRIMARY KEY (person, game, moment)
    ) WITHOUT ROWID""",
    "CREATE INDEX ungraded ON marks (moment) WHERE cost IS NULL",
    """CREATE TABLE tallies (
        person TEXT NOT NULL,
        game TEXT NOT NULL,  -- or a count of drills
        name TEXT NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (person, game, name)
    ) WITHOUT ROWID""",
    """CREATE TABLE players (
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        latest INTEGER NOT NULL REFERENCES moments,
        PRIMARY KEY (person, game)
    ) WITHOUT ROWID""",
    """CREATE TABLE lessons (  -- drill questions that are not learnt yet
        person TEXT NOT NULL,
        topic TEXT NOT NULL,
        question TEXT NOT NULL,
        owed INTEGER NOT NULL,  -- right answers still needed
        PRIMARY KEY (person, topic, question)
    )""",
    """CREATE TABLE night (  -- the game night: its secrets, guests and ledger
        id INTEGER PRIMARY KEY CHECK (id = 1),
        state BLOB NOT NULL,
        checksum INTEGER NOT NULL
    )""",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)


class Database:
    """Uses SQLite's rollback journal, so that between moves one file holds everything."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            _check_header(path)
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with explained(self.path):
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it reaches the disk, or none."""
        with explained(self.path), self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def _prepare(self) -> None:
        with self.reading() as connection:
            if self._in_use(connection):
                return
        with self.writing() as connection:
            if not self._in_use(connection):  # another copy may have got there first
                for statement in _SCHEMA:
                    connection.execute(statement)

    def _in_use(self, connection: sqlite3.Connection) -> bool:
        """False for a new, empty file. Raises for one that is not ours to write to."""
        owner, version, tables = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (owner, version, tables) == (0, 0, 0):
            return False
        if owner == _APPLICATION_ID and version > FORMAT:
            raise SaveError(
                f"The save file {self.path} is from a newer Parlour (format {version}; this one"
                f" reads {FORMAT}), and has been left as it is. Upgrade Parlour to play on."
            )
        if (owner, version) != (_APPLICATION_ID, FORMAT):
            raise DamagedFile(self.path)
        return True


def exists(folder: Path) -> bool:
    """Looking at saves must not make the file."""
    with explained(folder / FILE_NAME):
        return (folder / FILE_NAME).exists()


def _check_header(path: Path) -> None:
    """SQLite would take an emptied file for a new one, and roll a journal back over rubbish."""
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(len(_HEADER))
        interrupted_at_birth = not any(start) and _journal(path).exists()
        emptied = not start and (path.parent / LOCKS).exists()  # a game has been played here
        if (emptied or start not in (b"", _HEADER)) and not interrupted_at_birth:
            raise DamagedFile(path)


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def set_aside(path: Path) -> Path:
    """Renames a damaged file, never over an earlier one, and returns its new name."""
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with explained(path):
        path.rename(kept)
        if _journal(path).exists():
            _journal(path).rename(_journal(kept))
    return kept
