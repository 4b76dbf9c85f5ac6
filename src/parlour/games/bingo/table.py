"""A game of bingo: numbers are called until a card has a line."""

from typing import Self

from msgspec import Struct

from parlour.core.actions import Action, Option
from parlour.core.dice import Dice
from parlour.core.errors import IllegalAction
from parlour.core.events import Event, GameOver
from parlour.core.players import Seat
from parlour.core.rules import Rules
from parlour.core.table import Options, Setup, Table
from parlour.games.bingo.card import BALLS, BingoCard, distinct_cards

CALLER = "Caller"


class Called(Event, frozen=True):
    number: int
    count: int


class Bingo(GameOver, frozen=True):
    lines: dict[Seat, tuple[str, ...]]


class BingoView(Struct, frozen=True):
    cards: dict[Seat, BingoCard]
    calls: tuple[int, ...]
    result: Bingo | None


class BingoTable(Table, kw_only=True):
    setup: Setup[Rules]
    cards: dict[Seat, BingoCard]
    calls: list[int] = []

    @classmethod
    def open(cls, setup: Setup[Rules], events: list[Event]) -> Self:
        cards = distinct_cards(len(setup.seats), Dice(setup.seed, "cards"))
        return cls(setup=setup, cards=dict(zip(setup.seats, cards, strict=True)), rounds=1)

    def view(self, seat: Seat | None) -> BingoView:
        return BingoView(dict(self.cards), tuple(self.calls), self._bingo())

    def summary(self) -> dict[str, object]:
        cards = {seat: card.rows for seat, card in self.cards.items()}
        return {"calls": tuple(self.calls), "cards": cards}

    def _options(self) -> Options:
        return {CALLER: (Option("call", "number", 1, BALLS, optional=True),)}

    def _play(self, seat: Seat, action: Action, events: list[Event]) -> None:
        if action.amount in self.calls:
            raise IllegalAction(f"{action.amount} has been called already.")
        left = [number for number in range(1, BALLS + 1) if number not in self.calls]
        number = action.amount or Dice(self.setup.seed, "call", len(self.calls)).choice(left)
        self.calls.append(number)
        events.append(Called(number, len(self.calls)))
        if bingo := self._bingo():
            self._finish(bingo, events)

    def _bingo(self) -> Bingo | None:
        called = set(self.calls)
        lines = {
            seat: full
            for seat, card in self.cards.items()
            if (full := tuple(card.full_lines(called)))
        }
        return Bingo(tuple(lines), lines) if lines else None
