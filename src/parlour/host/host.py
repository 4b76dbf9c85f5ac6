"""The one way that a front end plays: every move is saved, and only then reported."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from msgspec import DecodeError, Struct

from parlour.core import codec
from parlour.core.actions import Action, Prompt
from parlour.core.dice import Dice
from parlour.core.errors import IllegalAction
from parlour.core.events import Event, PrizeWon, RoundEnded
from parlour.core.game import Game
from parlour.core.money import Cents
from parlour.core.players import Player, Seat
from parlour.core.scene import Question, Scene
from parlour.core.table import DEAL, Table
from parlour.host.cpu import Cpu
from parlour.host.request import Request
from parlour.store.errors import SaveError
from parlour.store.journal import NewMoment
from parlour.store.saves import Save, Step


class Standing(Struct, frozen=True):
    stacks: dict[Seat, Cents] = {}
    finished: bool = False
    winners: tuple[Seat, ...] = ()
    extras: dict[str, object] = {}


class Seating(Struct, frozen=True):
    committed: Collection[Seat] | None  # who must stay; None while nobody may come or go
    broke: list[Seat]
    winnings: dict[Seat, Cents]
    prizes: list[PrizeWon]


class CpuTurn(Struct, frozen=True):
    prompt: Prompt
    decide: Callable[[], Action]  # touches no table, so it may run on another thread


class Host:
    def __init__(
        self, game: Game, table: Table, save: Save | None, opening: list[Event] | None
    ) -> None:
        """`opening` is what dealt a new table. It is None for one that was loaded."""
        self.game = game
        self.resumed = opening is None
        self.opening = opening or []
        self.closed = False
        self.notices: list[str] = []
        self.rule_set = table.setup.rule_set
        self.rules = table.setup.rules
        self._cpus: dict[Seat, Cpu] = {}
        self._use(table)
        self._save = save
        self._snapshot = codec.encode(table)
        if opening is not None:
            self._keep(None, None, opening, {}, [])

    def close(self) -> None:
        self.closed = True
        if self._save:
            self._save.close()

    @property
    def players(self) -> tuple[Player, ...]:
        return self._table.setup.players

    @property
    def lone_viewer(self) -> Seat | None:
        """The seat that one screen may always look from."""
        return self.game.caller or (self.people[0] if len(self.people) == 1 else None)

    @property
    def opponents(self) -> list[Player]:
        return [cpu.player for cpu in self._cpus.values()]

    @property
    def title(self) -> str:
        return self.game.titled(self.rule_set, self.rules)

    @property
    def in_round(self) -> bool:
        return self._table.in_round

    @property
    def finished(self) -> bool:
        return self._table.finished

    @property
    def shares_secrets(self) -> bool:
        """Whether the people at this table must not see each other's cards."""
        return self.game.private_hands and len(self.people) > 1

    def standing(self) -> Standing:
        table = self._table
        return Standing(table.stacks(), table.finished, table.winners or (), table.summary())

    def seating(self) -> Seating:
        table = self._table
        return Seating(table.committed(), table.broke(), dict(table.winnings), table.prizes())

    def prompts(self) -> dict[Seat, Prompt]:
        """The open questions for people, in seat order."""
        return {seat: p for seat, p in self._table.prompts().items() if seat not in self._cpus}

    def prompt(self) -> Prompt | None:
        return next(iter(self.prompts().values()), None)

    def view(self, seat: Seat | None) -> Any:
        return self._table.view(seat)

    def scene(self, seat: Seat | None) -> Scene:
        return self.game.scene(self.view(seat))

    def question(self, prompt: Prompt) -> Question:
        return self.game.question(self.view(prompt.seat), prompt)

    def answer(self, prompt: Prompt, action: Action, *, own: bool = True) -> list[Event]:
        """Raises `IllegalAction` or `SaveError`, and then the move has not been made.

        The coach is not shown a move that was not the player's `own`.
        """
        before = self._table.stacks()
        decided = own and self.game.coaching and prompt.seat in self.people
        view = self.view(prompt.seat) if decided and prompt.options != DEAL else None
        with self._or_put_back():
            events = self._table.apply(prompt.seat, action, prompt.id)
            seen = [NewMoment(prompt.seat, codec.encode((view, prompt, action)))] if view else []
            self._keep(prompt.seat, action, events, before, seen)
        return events

    def reseat(self, players: Sequence[Player], rebuys: Collection[Seat]) -> list[Event]:
        """Only while `seating` allows it."""
        before = self._table.stacks()
        with self._or_put_back():
            events = self._table.reseat(players, rebuys)
            self._use(self._table)
            self._keep(None, None, events, before, [])
        return events

    def cpu_turn(self) -> CpuTurn | None:
        for seat, prompt in self._table.prompts().items():
            if cpu := self._cpus.get(seat):
                dice = Dice(self._table.setup.seed, "bot", seat, prompt.id)
                return CpuTurn(prompt, partial(cpu.decide, self.view(seat), prompt, dice))
        return None

    def thoughts(self) -> list[tuple[Seat, str]]:
        """The CPUs' reasons in the round just ended. Raises `IllegalAction` during one."""
        if self.in_round:
            raise IllegalAction("Nobody will say what they are thinking until the hand is over.")
        return list(self._table.thoughts)

    def play_turn(self, turn: CpuTurn, action: Action) -> list[Event]:
        with self._cpus[turn.prompt.seat].answering(turn.prompt, action):
            return self.answer(turn.prompt, action)

    def play_cpu(self) -> list[Event]:
        """Makes the next CPU's move. There are no events if it is no CPU's turn."""
        turn = self.cpu_turn()
        return self.play_turn(turn, turn.decide()) if turn else []

    def round_so_far(self) -> list[Event]:
        """The saved events of the latest round. They are only for reading, so damage is no bar."""
        try:
            steps = self._save.events(self._table.rounds) if self._save else []
            return [event for step in steps for event in self.game.read_events(step)]
        except (SaveError, DecodeError):
            return []

    def rematch(self) -> Request:
        """A new game for the same people, rules and kinds of opponent."""
        rule_set = self.rule_set if self.rule_set in self.game.rule_sets else None
        bots = [player.bot for player in self.opponents if player.bot]
        return Request(self.game, self.people, bots, rule_set, self.rules.written(), new=True)

    def _use(self, table: Table) -> None:
        self._table, self.people = table, table.setup.people
        self._cpus = {
            player.name: self._cpus.get(player.name) or Cpu(player, self.game.bots or "")
            for player in table.setup.players
            if player.bot
        }

    @contextmanager
    def _or_put_back(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._use(codec.decode(self._snapshot, self.game.table))
            raise

    def _keep(
        self,
        seat: Seat | None,
        action: Action | None,
        events: list[Event],
        before: dict[Seat, Cents],
        decisions: list[NewMoment],
    ) -> None:
        table = self._table
        table.book(events)
        snapshot = codec.encode(table)
        if self._save:
            after = dict.fromkeys(before, 0) | table.stacks()
            changes = {name: now - before.get(name, 0) for name, now in after.items()}
            self._save.write(
                Step(
                    snapshot,
                    table.finished and not table.setup.hosted,  # a rebuy may start it again
                    table.rounds,
                    seat,
                    codec.encode(action) if action else None,
                    codec.encode(events),
                    {name: change for name, change in changes.items() if change},
                    [*decisions, *self._results(events)],
                )
            )
        self._snapshot = snapshot

    def _results(self, events: list[Event]) -> Iterator[NewMoment]:
        for event in events:
            if isinstance(event, RoundEnded) and (coaching := self.game.coaching):
                for seat in (seat for seat in event.net if seat in self.people):
                    view, result = self.view(seat), (event.net[seat], event.stacks[seat])
                    seen = codec.encode((view, None, None))
                    yield NewMoment(seat, seen, result, coaching.tally(view))
