"""What a table asks, and what a seat answers."""

from typing import Literal

from msgspec import Struct

from parlour.core.cards import Card
from parlour.core.english import counted, listed
from parlour.core.money import money
from parlour.core.players import Seat


class Action(Struct, frozen=True, omit_defaults=True):
    """A move. `amount` is in cents where it is money."""

    verb: str
    amount: int | None = None
    cards: tuple[Card, ...] = ()
    why: str = ""  # a CPU's reasons, kept secret until someone asks after the round


class Option(Struct, frozen=True):
    """A legal verb, with the range of what it takes: an amount, a number, or so many cards."""

    verb: str
    takes: Literal["money", "number", "cards"] | None = None
    least: int = 0
    most: int = 0
    step: int = 1
    optional: bool = False  # the verb alone is a move too
    among: tuple[Card, ...] = ()  # the cards to pick from, in the order shown

    def spell(self, amount: int) -> str:
        return money(amount) if self.takes == "money" else str(amount)

    def span(self) -> str:
        """`$5 to $100`, or `1 to 3 cards`."""
        most = counted(self.most, "card") if self.takes == "cards" else self.spell(self.most)
        return most if self.least == self.most else f"{self.spell(self.least)} to {most}"


class Prompt(Struct, frozen=True):
    """An open question. `id` grows with each question put to the seat, so none comes twice."""

    seat: Seat
    id: int
    options: tuple[Option, ...]

    def option(self, verb: str) -> Option | None:
        for option in self.options:
            if option.verb == verb:
                return option
        return None

    def offer(self) -> str:
        """The legal moves, as a sentence."""
        return f"You can {listed(self.verbs, 'or').replace('all in', 'go all in')}."

    @property
    def verbs(self) -> list[str]:
        return [option.verb for option in self.options]
