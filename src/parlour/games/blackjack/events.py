"""What happens in a round of blackjack."""

from parlour.core.events import Event, GameOver
from parlour.core.money import Cents
from parlour.core.players import Seat
from parlour.games.blackjack.views import Outcome, Showing


class Shuffled(Event, frozen=True):
    decks: int


class ShoeRanOut(Event, frozen=True):
    fresh_deck: bool


class Staked(Event, frozen=True):
    """A move that puts money down: bet, insure, double or split."""

    seat: Seat
    verb: str
    amount: Cents


class Chose(Event, frozen=True):
    """A move that costs nothing more: decline, stand or surrender."""

    seat: Seat
    verb: str


class Dealt(Event, frozen=True):
    seat: Seat
    hand: Showing


class Drew(Event, frozen=True):
    """The last card of `hand` is new."""

    seat: Seat
    hand: Showing


class DealerShowed(Event, frozen=True):
    hand: Showing


class Peeked(Event, frozen=True):
    """The dealer looked at the hole card and has no blackjack."""


class InsuranceSettled(Event, frozen=True):
    seat: Seat
    net: Cents


class Settled(Event, frozen=True):
    seat: Seat
    hand: Showing
    dealer: Showing
    outcome: Outcome
    net: Cents


class HouseFell(GameOver, frozen=True):
    goal: Cents
