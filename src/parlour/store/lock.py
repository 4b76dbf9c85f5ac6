"""Keeps a second copy of Parlour off a game that is being played."""

import sqlite3
from hashlib import sha256
from pathlib import Path

from parlour.store.errors import SaveInUse, explained

LOCKS = "locks"


class Lock:
    """An open transaction on an empty file. It is portable, and ends when its process does."""

    def __init__(self, folder: Path, key: str, in_use: str) -> None:
        path = folder / LOCKS / f"{sha256(key.encode()).hexdigest()[:32]}.lock"
        try:
            with explained(folder):
                path.parent.mkdir(parents=True, exist_ok=True)
                if path.exists() and path.stat().st_size:  # whatever is in it, it is not ours
                    path.unlink()
                self._connection = sqlite3.connect(
                    path, timeout=0.2, isolation_level=None, check_same_thread=False
                )
                self._connection.execute("PRAGMA journal_mode = OFF")
                self._connection.execute("BEGIN EXCLUSIVE")
        except SaveInUse as error:
            raise SaveInUse(in_use) from error

    def release(self) -> None:
        self._connection.close()
