"""The way in: going on with a saved game, or starting a new one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Literal, TypeVar

from msgspec import DecodeError, Struct

from parlour.core import codec
from parlour.core.english import listed, printable
from parlour.core.errors import BadSetup
from parlour.core.events import Event, RoundBegan, RoundEnded
from parlour.core.game import Game
from parlour.core.money import Cents, money
from parlour.core.players import Seat, name_key
from parlour.core.table import Setup, Table
from parlour.games import CATALOGUE, find_game
from parlour.host.host import Host
from parlour.host.request import Request
from parlour.store import database, saves
from parlour.store.errors import DamagedFile, DamagedGame
from parlour.store.folders import data_folder
from parlour.store.history import past_steps
from parlour.store.journal import Journal

T = TypeVar("T")

_LISTED_GAMES = 20


class SavedGame(Struct, frozen=True):
    game: Game
    stacks: dict[Seat, Cents | None]  # the people's
    state: Literal["", "mid-round", "damaged"]

    def __str__(self) -> str:
        """`Ann ($120) and Bo ($75), mid-round`."""
        people = [
            n if stack is None else f"{n} ({money(stack)})" for n, stack in self.stacks.items()
        ]
        return listed(people) + (f", {self.state}" if self.state else "")


class Room:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()

    def saved_games(self) -> list[SavedGame]:
        """The latest unfinished games."""
        found = []
        for name, people, snapshot in saves.unfinished(self.folder, _LISTED_GAMES):
            if name not in CATALOGUE:
                continue
            game = find_game(name)
            if snapshot and (table := _decode(snapshot, game)):
                stacks = {seat: table.stacks().get(seat) for seat in table.setup.people}
                found.append(SavedGame(game, stacks, "mid-round" if table.in_round else ""))
            else:
                found.append(SavedGame(game, dict.fromkeys(map(printable, people)), "damaged"))
        return found

    def journal(self) -> Journal:
        return Journal(self.folder)

    def rounds_played(self, game: Game, person: Seat) -> Iterator[list[Event]]:
        """Each finished round that the person was in, as they saw it."""
        me, seen = name_key(person), list[Event]()
        for step in past_steps(self.folder, game.name, person):
            try:
                events = game.read_events(step)
            except DecodeError as error:
                raise DamagedFile(self.folder / database.FILE_NAME) from error
            for event in events:
                if isinstance(event, RoundBegan):
                    seen = []
                if event.only is None or name_key(event.only) == me:
                    seen.append(event)
                if isinstance(event, RoundEnded) and me in map(name_key, event.net):
                    yield seen

    def has_save(self, game: Game, names: Sequence[Seat]) -> bool:
        with closing(saves.Save(self.folder, game.name, names)) as save:
            try:
                return save.load() is not None
            except DamagedGame:
                return True

    def sit_down(self, request: Request) -> Host:
        """Raises `BadSetup` or `SaveError`. The caller closes the host."""
        request.check()
        if not request.game.saved:
            return _new_game(request, None)
        host, notices = self.past_damage(
            lambda: self._open(request), request.new, lambda: _new_game(request, None)
        )
        host.notices += notices
        return host

    def past_damage(
        self, open_save: Callable[[], T], new: bool, check: Callable[[], object] = lambda: None
    ) -> tuple[T, list[str]]:
        """Someone starting afresh has a damaged file set aside, and is told so."""
        try:
            return open_save(), []
        except DamagedFile:
            if not new:
                raise
        check()  # so that a wrong request moves no file
        notice = self.set_aside_damaged_file()
        return open_save(), [notice]

    def hosted_table(self, game: Game, setup: Setup[Any] | None = None) -> Host:
        """A game night's table: a new one, or with no setup the saved one."""
        save = saves.Save(self.folder, game.name, [database.HOSTED])
        try:
            if setup is not None:
                opening: list[Event] = []
                return Host(game, game.table.open(setup, opening), save, opening)
            return _resumed(game, _saved_table(save.load() or b"", game, save), save)
        except BaseException:
            save.close()
            raise

    def set_aside_damaged_file(self) -> str:
        """Returns a sentence that says where it went."""
        kept = database.set_aside(self.folder / database.FILE_NAME)
        return f"The damaged save file is kept as {kept}."

    def _open(self, request: Request) -> Host:
        save = saves.Save(self.folder, request.game.name, request.names)
        try:
            snapshot = None if request.new else save.load()
            if snapshot is None:
                return _new_game(request, save)
            table = _saved_table(snapshot, request.game, save)
            request.check_fits(table.setup)
            return _resumed(request.game, table, save)
        except BaseException:
            save.close()
            raise


def _new_game(request: Request, save: saves.Save | None) -> Host:
    opening: list[Event] = []
    table = request.game.table.open(request.setup(), opening)
    return Host(request.game, table, save, opening)


def _saved_table(snapshot: bytes, game: Game, save: saves.Save) -> Table:
    table = _decode(snapshot, game)
    if table is None:
        raise save.damage()
    return table


def _resumed(game: Game, table: Table, save: saves.Save) -> Host:
    try:
        return Host(game, table, save, opening=None)
    except BadSetup as error:  # a bot's file has gone, or no longer loads
        raise BadSetup(f"{error} Mend that to go on with the saved game, or add --new.") from error


def _decode(snapshot: bytes, game: Game) -> Table | None:
    try:
        return codec.decode(snapshot, game.table)
    except (DecodeError, BadSetup):
        return None
