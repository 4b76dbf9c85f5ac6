"""The night as the pages meet it: who is connected, what they ask for, and who must be told."""

import asyncio
import time
from collections.abc import Hashable
from contextlib import suppress

from msgspec import structs

from parlour.core.errors import IllegalAction, ParlourError
from parlour.core.events import Event, Reseated
from parlour.core.players import Seat
from parlour.host.night import MOST_GUESTS, Night
from parlour.ui.answers import parse_answer
from parlour.ui.web import messages as m
from parlour.ui.web.chores import chores
from parlour.ui.web.client import Client
from parlour.ui.web.frames import SMALL_ROOM, Frames, Log, ask_id, seat_of

MOST_TABS = 4  # for one seat, or for the host; the oldest gives way
MOST_ONLOOKERS = MOST_GUESTS  # TVs, and phones that have not given a name yet
_RETRY = 5


class Floor:
    def __init__(self, night: Night, address: str) -> None:
        self.night, self.address = night, address
        self._clients: dict[Client, None] = {}  # in the order that they came
        self._log = Log()
        self._problem = ""  # with something that nobody tapped for
        self._since: dict[Hashable, float] = {}  # when each chore began to wait
        self._deadlines: dict[Seat, float] = {}
        self._stirred = asyncio.Event()
        self._frames = Frames(night, self._log, address, self._clients)
        if night.table:
            self._log.add(night.table.game, night.table.round_so_far())

    def admit(self, client: Client) -> bool:
        guests = self.night.party.guests
        if client.role == "host" or client.secret in guests:
            tabs = [c for c in self._clients if (c.role, c.secret) == (client.role, client.secret)]
            for tab in tabs[: 1 - MOST_TABS]:
                tab.dismiss("This seat is open in too many tabs. Reload to play here.")
        elif (
            sum(c.secret not in guests and c.role != "host" for c in self._clients)
            >= MOST_ONLOOKERS
        ):
            return False
        self._clients[client] = None
        self._presence_changed(client)
        return True

    def leave(self, client: Client) -> None:
        del self._clients[client]
        self._presence_changed(client)

    def frame(self, client: Client) -> str:
        now = time.monotonic()
        clocks = {seat: max(0, round(due - now, 1)) for seat, due in self._deadlines.items()}
        return self._frames.frame(client, clocks, self._problem)

    def hear(self, client: Client, message: m.Message) -> None:
        """A refusal goes to that client alone."""
        try:
            if not isinstance(message, m.Ping):
                events = self._obey(client, message)
                self._changed(events, client if client.role == "guest" else None)
        except ParlourError as error:
            client.refusal = str(error)
            self._changed([], client)
        client.refresh()

    async def run(self) -> None:
        self._changed([])
        while True:
            self._stirred.clear()
            try:
                wait = self._do_a_chore()
            except ParlourError as error:
                self._problem, wait = str(error), _RETRY
                self._changed([])
                self._stirred.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), wait)
            await asyncio.sleep(0)

    def _obey(self, client: Client, message: m.Message) -> list[Event]:
        night = self.night
        match message:
            case m.Move():
                return self._move(client, message)
            case m.Join(name):
                night.join(client.secret, name)
            case m.Rest(out):
                night.sit_out(seat_of(night, client) or "", out)
            case m.Start(tables, game, rule_set, options) if tables == night.party.tables:
                choice = structs.replace(
                    night.party.choice, game=game, rule_set=rule_set, options=options
                )
                opening = night.start(choice)
                self._log.clear()
                return opening
            case m.Person():
                self._deal_with(message)
            case m.Cpu(kind):
                night.seat_cpus([kind])
            case m.Set():
                with night.changing() as party:
                    for setting, value in structs.asdict(message).items():
                        setattr(party, setting, getattr(party, setting) if value is None else value)
            case m.End():
                night.clear_table(end=True)
        return []

    def _deal_with(self, person: m.Person) -> None:
        if person.do == "remove":
            self.night.remove(person.name)
        elif person.do == "rebuy":
            self.night.allow_rebuy(person.name)
        else:
            self.night.sit_out(person.name, person.do == "sit out")

    def _move(self, client: Client, move: m.Move) -> list[Event]:
        night, table = self.night, self.night.table
        prompt = self._frames.prompts.get(seat_of(night, client) or "")
        if table is None or prompt is None or move.ask != ask_id(night, prompt):
            raise IllegalAction("The table had moved on, so that tap did nothing.")
        if night.party.paused and not table.game.caller:
            raise IllegalAction("The host has paused the game.")
        return table.answer(prompt, parse_answer(move.answer, prompt, table.game.words))

    def _do_a_chore(self) -> float | None:
        """Returns how long until the next is due."""
        now = time.monotonic()
        here = {client.secret for client in self._clients}
        waiting = list(chores(self.night, self._frames.prompts, here))
        self._since = {chore.key: self._since.get(chore.key, now) for chore in waiting}
        due = {chore: self._since[chore.key] + chore.wait for chore in waiting}
        clocks = {chore.timed: when for chore, when in due.items() if chore.timed}
        if clocks != self._deadlines:
            self._deadlines = clocks
            for client in self._clients:
                client.refresh()
        if not waiting:
            return None
        first = min(waiting, key=due.__getitem__)
        if due[first] > now:
            return due[first] - now
        self._problem = ""
        self._changed(first.do())
        return 0

    def _presence_changed(self, client: Client) -> None:
        if client.secret in self.night.party.guests:
            self._changed([], client)

    def _changed(self, events: list[Event], by: Client | None = None) -> None:
        """In a crowd, one guest's own business is not sent to all the other phones."""
        night = self.night
        try:
            events = events + night.settle_seats()
        except ParlourError as error:
            self._problem = str(error)
        if night.table:
            self._log.add(night.table.game, events)
        self._frames = Frames(night, self._log, self.address, self._clients)
        self._stirred.set()
        crowd = len(night.party.guests) > SMALL_ROOM and (
            not night.table or night.table.game.caller
        )
        news = any(event.only is None and not isinstance(event, Reseated) for event in events)
        for client in self._clients:
            if (
                by is None
                or news
                or not crowd
                or client.role != "guest"
                or client.secret == by.secret
            ):
                client.refresh()
