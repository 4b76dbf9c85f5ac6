"""What a page is sent: its own seat's scene and question, and how the night stands."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import islice, takewhile
from typing import Any

from msgspec import Raw, structs

from parlour.core import codec
from parlour.core.actions import Prompt
from parlour.core.events import Event
from parlour.core.game import Game
from parlour.core.players import Seat
from parlour.games import CATALOGUE, find_game
from parlour.host.night import Night
from parlour.ui.web.client import Client

# In a larger room, a phone is not told of each other guest.
SMALL_ROOM = 24
_KEPT_LINES, _SENT_LINES = 2000, 40


class Log:
    def __init__(self) -> None:
        self._lines: deque[tuple[int, Seat | None, Raw]] = deque(maxlen=_KEPT_LINES)
        self.latest = 0

    def add(self, game: Game, events: Iterable[Event]) -> None:
        for event in events:
            self.latest += 1
            self._lines.append((self.latest, event.only, Raw(codec.encode(game.sentence(event)))))

    def clear(self) -> None:
        self._lines.clear()

    def since(self, heard: int, seat: Seat | None) -> list[Raw]:
        new = takewhile(lambda line: line[0] > heard, reversed(self._lines))
        return [*islice((said for _, only, said in new if only in (None, seat)), _SENT_LINES)][::-1]


def ask_id(night: Night, prompt: Prompt) -> str:
    return f"{night.party.tables}.{prompt.id}"


def seat_of(night: Night, client: Client) -> Seat | None:
    """The host sees no more than the TV does, and calls the bingo."""
    if client.role == "host":
        return night.table.game.caller if night.table else None
    guest = night.party.guests.get(client.secret)
    return guest.name if guest else None


class Frames:
    """Good until the next change. What many pages share is worked out once."""

    def __init__(self, night: Night, log: Log, address: str, clients: Collection[Client]) -> None:
        self._night, self._log, self._address, self._clients = night, log, address, clients

    @cached_property
    def prompts(self) -> Mapping[Seat, Prompt]:
        return self._night.table.prompts() if self._night.table else {}

    def frame(self, client: Client, clocks: Mapping[Seat, float], problem: str) -> str:
        party, seat = self._night.party, seat_of(self._night, client)
        frame = self._shared | {"me": seat, "refusal": client.refusal, "clocks": clocks}
        if client.role != "guest" or seat is not None:
            frame |= self._table(seat)
            frame["log"], client.heard = self._log.since(client.heard, seat), self._log.latest
            if client.role != "guest" or party.ended or len(party.guests) <= SMALL_ROOM:
                frame |= self._company
        if guest := party.guests.get(client.secret):
            frame["sitting_out"] = guest.sitting_out
        if client.role == "host":
            choice = structs.replace(party.choice, seed=None, top=(), bots=())
            frame |= {
                "choice": choice,
                "timer": party.timer,
                "pace": party.pace,
                "problem": problem,
            }
        client.refusal = ""
        return codec.encode(frame).decode()

    @cached_property
    def _shared(self) -> dict[str, Any]:
        party, table = self._night.party, self._night.table
        return {
            "address": self._address,
            "title": table.title if table else "",
            "tables": party.tables,
            "guests": len(party.guests),
            "paused": party.paused,
            "ended": party.ended,
            "in_round": bool(table and table.in_round),
            "finished": bool(table and table.finished),
        }

    @cached_property
    def _seated(self) -> set[Seat]:
        return {player.name for player in self._night.table.players} if self._night.table else set()

    @cached_property
    def _company(self) -> dict[str, Raw]:
        night, party = self._night, self._night.party
        here = {client.secret for client in self._clients}
        broke = night.table.seating().broke if night.table else []
        people: list[dict[str, object]] = [
            {"name": guest.name, "away": secret not in here, "sitting_out": guest.sitting_out}
            for secret, guest in party.guests.items()
        ]
        people += [{"name": cpu.name, "cpu": True} for cpu in party.cpus]
        for person in people:
            name = person["name"]
            person |= {
                "seated": name in self._seated,
                "broke": name in broke and name not in party.rebuys,
            }
        return {"people": Raw(codec.encode(people)), "ledger": Raw(codec.encode(night.ledger()))}

    def _table(self, seat: Seat | None) -> dict[str, Any]:
        table = self._night.table
        if table is None:
            return {}
        prompt = self.prompts.get(seat or "")
        view = table.view(seat if prompt or seat in self._seated else None)
        shown: dict[str, Any] = {"scene": table.game.scene(view), "seated": seat in self._seated}
        if table.game.caller is None:
            shown["waiting_for"] = list(self.prompts)
        if prompt:
            shown["ask"] = {
                "id": ask_id(self._night, prompt),
                "options": prompt.options,
                "question": table.game.question(view, prompt),
                "keys": {verb: table.game.words[verb].key for verb in prompt.verbs},
            }
        return shown


def catalogue() -> list[dict[str, object]]:
    """The games, rule sets and options, for the host's form."""
    return [
        {
            "name": game.name,
            "title": game.title,
            "tagline": game.tagline,
            "rule_sets": [
                {"name": name, "about": each.about, "options": each.rules.written()}
                for name, each in game.rule_sets.items()
            ],
            "options": {
                key: {"meaning": kind.meaning, "words": kind.words}
                for key, kind in game.rule_set(game.usual_rule_set).kinds().items()
            },
        }
        for game in map(find_game, CATALOGUE)
    ]
