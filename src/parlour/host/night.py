"""A game night: guests who come and go, one table after another, and a ledger.

Every change is saved before it takes effect. One that is refused raises a `ParlourError`.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import DecodeError, structs

from parlour.core import codec
from parlour.core.actions import Action, Prompt
from parlour.core.dice import make_seed
from parlour.core.english import quoted
from parlour.core.errors import BadSetup, IllegalAction
from parlour.core.events import Event
from parlour.core.game import Game
from parlour.core.players import Player, Seat, name_key, parse_name
from parlour.core.table import Setup
from parlour.games import CATALOGUE, find_game
from parlour.host.cpu import Cpu
from parlour.host.host import Host
from parlour.host.party import Choice, Guest, Line, Party
from parlour.host.request import Request, check_name
from parlour.host.room import Room
from parlour.store.saves import NightSave

MOST_GUESTS = 1000
MOST_CPUS = 8


class Night:
    def __init__(self, room: Room, *, new: bool = False) -> None:
        """Goes on with the saved night, unless it has ended."""
        self._room, self._save = room, NightSave(room.folder)
        self.table: Host | None = None
        try:
            saved = None if new else self._save.load()
            party = codec.decode(saved, Party) if saved else None
            self.resumed = party is not None and not party.ended
            self.party = party if party and self.resumed else Party()
            if self.party.playing:
                self.table = room.hosted_table(find_game(self.party.playing))
        except BaseException as error:
            self._save.close()
            if isinstance(error, DecodeError):
                raise self._save.damage() from error
            raise

    def close(self) -> None:
        if self.table:
            self.table.close()
        self._save.close()

    @contextmanager
    def changing(self) -> Iterator[Party]:
        before = codec.encode(self.party)
        try:
            yield self.party
            self._save.write(codec.encode(self.party))
        except BaseException:
            self.party = codec.decode(before, Party)
            raise

    def plan(self, request: Request) -> None:
        """Takes the command line's game as the next. A table that is open is never replaced."""
        game, table, party = request.game, self.table, self.party
        name, rules = request.resolved_rules()
        kinds = request.bots or []
        if isinstance(kinds, int):
            kinds = game.cpus(rules, 0, kinds) if game.cpus else ["cast"] * kinds
        name = name if name in game.rule_sets else game.usual_rule_set
        choice = Choice(game.name, name, rules.written(), request.seed, request.top, tuple(kinds))
        bare = request == Request(game)
        if choice == party.launched or (bare and table and table.game is game):
            return
        if table and not table.finished:
            raise BadSetup(
                f"The saved night is in the middle of {table.title}. Run parlour host alone to go"
                " on with it, or add --new to start another night."
            )
        newcomers = self._recruit(kinds[len(party.cpus) :], request.seed)
        for cpu in newcomers:
            Cpu(cpu, game.bots or "")  # so that a file that will not load changes nothing
        self.clear_table()
        with self.changing() as party:
            party.choice = party.launched = choice
            party.admit(newcomers)

    def join(self, secret: str, text: str) -> None:
        """Whoever comes back under their old name gets their old stack."""
        party, name = self.party, parse_name(text)
        if secret in party.guests:
            return
        if len(party.guests) >= MOST_GUESTS:
            raise BadSetup(f"The room is full: it holds {MOST_GUESTS:,} people.")
        if name_key(name) in map(name_key, party.names()):
            raise BadSetup(
                f"Someone here is called {quoted(name)}. Choose another name, or if that is you on"
                " a new phone, ask the host to remove the old one."
            )
        table = self.table
        dealt_in = table.players if table and table.game.private_hands and table.in_round else ()
        if name_key(name) in (name_key(player.name) for player in dealt_in):
            raise BadSetup(f"{quoted(name)} is still in this hand. Join again when it is over.")
        for game in CATALOGUE:
            check_name(find_game(game), name, ())
        name = next((old for old in party.ledger if name_key(old) == name_key(name)), name)
        with self.changing():
            party.guests[secret] = Guest(name)
            party.ledger.setdefault(name, Line(name))

    def remove(self, name: Seat) -> None:
        """A hand that they are in is played out for them."""
        with self.changing() as party:
            party.guests = {key: guest for key, guest in party.guests.items() if guest.name != name}
            party.cpus = [cpu for cpu in party.cpus if cpu.name != name]

    def sit_out(self, name: Seat, out: bool) -> None:
        with self.changing() as party:
            for guest in party.guests.values():
                guest.sitting_out = out if guest.name == name else guest.sitting_out

    def seat_cpus(self, kinds: Sequence[str]) -> None:
        with self.changing() as party:
            party.admit(self._recruit(kinds, party.choice.seed))

    def allow_rebuy(self, name: Seat) -> None:
        if self.table is None or name not in self.table.seating().broke:
            raise IllegalAction("Only someone who cannot pay for the next round may buy in again.")
        with self.changing() as party:
            party.rebuys = sorted({*party.rebuys, name})

    def start(self, choice: Choice) -> list[Event]:
        """A round that is unfinished at the old table counts for nothing."""
        game = find_game(choice.game)
        rules = game.rule_set(choice.rule_set).changed(choice.options)
        people = sum(not guest.sitting_out for guest in self.party.guests.values())
        if not (people or game.caller or not game.saved):
            raise BadSetup("Nobody is ready to play yet. Have your friends open the link.")
        if game.cpus and people + len(self.party.cpus) < game.seats[0]:
            self.seat_cpus(game.cpus(rules, people, None))
        seed = make_seed(None if choice.seed is None else choice.seed + self.party.tables)
        players = tuple(self._wanted(game))
        setup: Setup[Any] = Setup(choice.rule_set, rules, players, seed, choice.top, hosted=True)
        game.table.open(setup, [])  # so that a table that cannot open replaces nothing
        self.clear_table()
        table = self._room.hosted_table(game, setup)
        try:
            with self.changing() as party:
                party.choice, party.playing = structs.replace(choice, top=()), game.name
                party.paused, party.ended, party.pace = False, False, 0
                party.tables += 1
        except BaseException:
            table.close()
            raise
        self.table = table
        return table.opening

    def clear_table(self, *, end: bool = False) -> None:
        ledger = {line.name: line for line in self.ledger()}
        with self.changing() as party:
            party.ledger, party.playing, party.rebuys, party.ended = ledger, None, [], end
        if self.table:
            self.table.close()
            self.table = None

    def ledger(self) -> list[Line]:
        """Who is most up comes first."""
        lines = {name: structs.replace(line) for name, line in self.party.ledger.items()}
        if self.table:
            seating = self.table.seating()
            for name in lines.keys() & seating.winnings.keys():
                lines[name].net += seating.winnings[name]
            for won in seating.prizes:
                shared = f" (shared by {len(won.winners)})" * (len(won.winners) > 1)
                for name in won.winners:
                    line = lines.setdefault(name, Line(name))
                    line.prizes = [*line.prizes, won.prize + shared]
        return sorted(lines.values(), key=lambda line: (-line.net, -len(line.prizes)))

    def settle_seats(self) -> list[Event]:
        """Makes the changes of seats that have been waiting, if the table now allows them."""
        if self.table is None or (seating := self.table.seating()).committed is None:
            return []
        allowed, broke = {*self.party.rebuys}, {*seating.broke}
        players = self._wanted(
            self.table.game, self.table.players, seating.committed, broke - allowed
        )
        rebuys = [player.name for player in players if player.name in allowed & broke]
        changed = rebuys or tuple(players) != self.table.players
        events = self.table.reseat(players, rebuys) if changed else []
        if rebuys or allowed - broke:
            with self.changing() as party:
                party.rebuys = sorted((allowed & broke) - {*rebuys})
                for name in rebuys:
                    party.ledger[name].rebuys += 1
        return events

    def time_out(self, prompt: Prompt, *, gone: bool = False) -> list[Event]:
        """Checks, folds or stands. Someone who is gone, or does not even bet, sits out."""
        assert self.table is not None
        verb = next((verb for verb in self.table.game.idle_moves if prompt.option(verb)), None)
        if gone or verb is None:
            self.sit_out(prompt.seat, True)
        return self.table.answer(prompt, Action(verb), own=False) if verb else []

    def _recruit(self, kinds: Sequence[str], seed: int | None) -> list[Player]:
        from parlour.bots.roster import recruit

        party = self.party
        if len(party.cpus) + len(kinds) > MOST_CPUS:
            raise BadSetup(f"A table has room for {MOST_CPUS} CPUs at most.")
        return recruit(kinds, list(party.ledger), make_seed(seed) + len(party.ledger).to_bytes(4))

    def _wanted(
        self,
        game: Game,
        seated: Sequence[Player] = (),
        committed: Collection[Seat] = (),
        broke: Collection[Seat] = (),
    ) -> list[Player]:
        """At a full table the broke give way first, and then CPUs. The rest keep their order."""
        ready = [Player(g.name) for g in self.party.guests.values() if not g.sitting_out]
        ready += self.party.cpus if game.bots else []
        staying = {*ready}
        kept = [player for player in seated if player in staying or player.name in committed]
        everyone = list(dict.fromkeys(kept + ready))
        by_right = sorted(
            everyone, key=lambda p: (p.name not in committed, p.name in broke, bool(p.bot))
        )
        chosen = {*by_right[: game.seats[-1]]}
        return [player for player in everyone if player in chosen]
