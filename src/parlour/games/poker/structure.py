"""A poker variant as data."""

from msgspec import Struct

from parlour.core.money import DOLLAR, Cents
from parlour.games.poker.ranking import HandRank

CHIP = DOLLAR


class Draw(Struct, frozen=True):
    most: int
    most_with_ace: int  # when the cards kept include an ace
    face_up: bool


class Street(Struct, frozen=True):
    """Cards are dealt, then drawn; tells are given; then there is betting. Any may be left out."""

    name: str
    down: int = 0  # cards to each player
    board: int = 0  # shared cards
    draw: Draw | None = None
    tell_from: HandRank | None = None  # the least hand that a tell would call strong
    bet: Cents = 0  # the least bet, or in fixed limit the only one; 0 for no betting


class Structure(Struct, frozen=True):
    streets: tuple[Street, ...]
    ante: Cents = 0
    blinds: tuple[Cents, ...] = ()  # from the lead onwards
    fixed_limit: bool = False
    cap: int | None = None  # the most bets and raises on a street

    @property
    def least_stack(self) -> Cents:
        """What it takes to be dealt in. A blind may be short, but a lone ante may not."""
        return CHIP if self.blinds else self.ante
