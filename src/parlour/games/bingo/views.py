"""What happens in a game of bingo, and what can be seen of it."""

from msgspec import Struct

from parlour.core.events import Event, GameOver
from parlour.core.players import Seat
from parlour.games.bingo.card import BingoCard
from parlour.games.bingo.rules import BingoRules

CALLER = "Caller"


class Called(Event, frozen=True):
    number: int
    count: int
    ball: str  # with its letter, if it has one


class TakenBack(Event, frozen=True):
    number: int


class Claim(Event, frozen=True):
    """A card that has been checked. It has won if `lines` names any."""

    seat: Seat  # for a paper card, `Card` and its serial
    card: BingoCard
    prize: int
    lines: tuple[str, ...]
    lit: tuple[int, ...]
    to_go: int


class TookCards(Event, frozen=True):
    count: int


class Bingo(GameOver, frozen=True):
    lines: dict[Seat, tuple[str, ...]]


class BingoView(Struct, frozen=True):
    rules: BingoRules
    seat: Seat | None
    cards: dict[Seat, tuple[BingoCard, ...]]  # those that lie in front of the viewer
    calls: tuple[int, ...]
    prize: int  # the one being played for, or last won
    claims: tuple[Claim, ...]  # to that prize, and for the caller the last paper card checked
    result: Bingo | None
