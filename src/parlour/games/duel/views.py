"""What anyone watching a duel can see."""

from msgspec import Struct

from parlour.core.money import Cents
from parlour.core.players import Seat
from parlour.games.blackjack.views import Showing
from parlour.games.duel.events import PotTaken


class DuelView(Struct, frozen=True):
    player: Seat
    stack: Cents
    dealer_stack: Cents
    stake: Cents  # each side's
    hand: Showing
    dealer: Showing
    result: PotTaken | None
