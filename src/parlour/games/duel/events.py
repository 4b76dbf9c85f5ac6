"""What happens in a duel, besides the play of the cards."""

from parlour.core.events import Event
from parlour.core.money import Cents
from parlour.core.players import Seat


class Matched(Event, frozen=True):
    """Each side now has `stake` in the pot."""

    raiser: Seat | None  # None for the stake before the deal
    asked: Cents
    stake: Cents
    all_in: tuple[Seat, ...]


class PotTaken(Event, frozen=True):
    winner: Seat | None  # None is the House
    pot: Cents
    total: int
    dealer_total: int
